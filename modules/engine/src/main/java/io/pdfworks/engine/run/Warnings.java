package io.pdfworks.engine.run;

import io.pdfworks.engine.Warning;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Collects what a run changed or could not keep. Saying the same thing twice counts once. */
public final class Warnings {
  /** Clients match on these, so none is ever renamed. */
  public enum Code {
    INPUT_REPAIRED,
    PAGES_MISSING,
    PROTECTION_REMOVED,
    SIGNATURE_INVALIDATED,
    XFA_DROPPED,
    FIELD_RENAMED,
    FIELDS_REDRAWN,
    LINKS_DROPPED,
    TAGS_DROPPED,
    CONFORMANCE_DROPPED,
    DOCUMENT_DATA_DROPPED,
    RESOURCES_KEPT,
    TARGET_SIZE_MISSED,
    ALREADY_OPTIMAL,
    IMAGES_SKIPPED,
    IMAGE_DATA_DROPPED,
    STAMP_SHRUNK,
    FILE_SKIPPED,
    ANNOTATIONS_DROPPED,
    ANNOTATIONS_FLATTENED,
    ANNOTATIONS_KEPT,
    CONTENT_HIDDEN,
    BLANK_PAGES_REMOVED,
    NOTHING_CHANGED,
    RESOLUTION_LOWERED,
    PASSWORD_NORMALIZED,
    TERM_NOT_FOUND,
    PAGES_NOT_SEARCHED,
    PAGES_WITHOUT_TEXT,
    TEXT_UNREADABLE,
    PAGE_TIMED_OUT,
    LOW_CONFIDENCE,
    PAGES_SKIPPED,
    ATTACHMENTS_NOT_SEARCHED,
    IMAGES_REMOVED,
    NOT_REDACTION,
    VALUE_DOES_NOT_FIT,
    SCRIPTS_NOT_RUN,
    SCRIPT_FAILED,
    SCRIPTS_STOPPED,
    RESOURCE_NOT_LOADED,
    NAVIGATION_DROPPED,
    RUNNING_LINES_DROPPED,
    HEADER_NOT_REPEATED,
    TAGGING_FAILED,
    NO_TABLES,
    PASSWORD_STORED,
    COLUMNS_IGNORED,
    FONT_SUBSTITUTED,
    HIDDEN_PARTS_SKIPPED,
    LINKED_FILES_SKIPPED,
    SHEET_SHRUNK,
    TEXT_OVERFLOWS,
    MARKUP_NOT_MOVED,
    HYPHENS_JOINED,
    CLIP_DROPPED,
    UNUSUAL_ROW;

    public Warning saying(String message) {
      return new Warning(name().toLowerCase(Locale.ROOT), message);
    }
  }

  private static final int EXAMPLES = 5;

  private final Set<Warning> warnings = new LinkedHashSet<>();

  public void add(Code code, String message) {
    warnings.add(code.saying(message));
  }

  public void add(Warning warning) {
    warnings.add(warning);
  }

  public void addAll(Warnings others) {
    warnings.addAll(others.warnings);
  }

  public List<Warning> toList() {
    return List.copyOf(warnings);
  }

  /** Lists the first few items and counts the rest, so that a message stays readable. */
  public static String some(Collection<String> items) {
    List<String> all = new ArrayList<>(items);
    if (all.size() <= EXAMPLES) {
      return String.join(", ", all);
    }
    return String.join(", ", all.subList(0, EXAMPLES))
        + " and "
        + (all.size() - EXAMPLES)
        + " more";
  }
}
