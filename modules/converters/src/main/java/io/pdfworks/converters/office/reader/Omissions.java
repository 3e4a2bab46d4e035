package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what a reading leaves out, so that each kind makes one warning. */
final class Omissions {
  enum Kind {
    HIDDEN_TEXT(
        Warnings.Code.HIDDEN_PARTS_SKIPPED, "Hidden text was left out. Unhide it to have it read."),
    TRACKED_CHANGE(
        Warnings.Code.HIDDEN_PARTS_SKIPPED,
        "Tracked changes were read as if accepted, so deleted text was left out."),
    HIDDEN_SLIDE(
        Warnings.Code.HIDDEN_PARTS_SKIPPED,
        "Hidden slides were left out: %s. Unhide them to have them read."),
    HIDDEN_SHEET(
        Warnings.Code.HIDDEN_PARTS_SKIPPED,
        "Hidden sheets were left out: %s. Unhide them to have them read."),
    HIDDEN_CELLS(
        Warnings.Code.HIDDEN_PARTS_SKIPPED,
        "Hidden or filtered rows and columns were left out of %s. Show them to have them read."),
    COMMENT(Warnings.Code.ANNOTATIONS_DROPPED, "Comments were left out."),
    EMBEDDED_FILE(
        Warnings.Code.FILE_SKIPPED,
        "Files within the file were not read: %s. Convert each by itself."),
    LINK(
        Warnings.Code.LINKS_DROPPED,
        "The links to %s lead to no web or mail address, so only their text is kept."),
    PICTURE(
        Warnings.Code.IMAGES_SKIPPED,
        "These pictures are linked, damaged or drawn as vectors, and were not read: %s. Convert the file with office-to-pdf first."),
    CHART(
        Warnings.Code.IMAGES_SKIPPED,
        "A chart or a diagram does not hold its own data, so only its title is kept."),
    FORMULA(
        Warnings.Code.TEXT_UNREADABLE,
        "The formulas in %s were saved without results, and stand as written. Open the file in a spreadsheet program and save it again.");

    private final Warnings.Code code;
    private final String message;

    Kind(Warnings.Code code, String message) {
      this.code = code;
      this.message = message;
    }
  }

  private final Map<Kind, Set<String>> names = new EnumMap<>(Kind.class);

  void add(Kind kind) {
    add(kind, "");
  }

  void add(Kind kind, String name) {
    names.computeIfAbsent(kind, _ -> new LinkedHashSet<>()).add(name);
  }

  /** Null for an empty address, and for one that is not safe to follow, which is noted. */
  @Nullable Link linkTo(String address) {
    Link link = Link.to(address);
    if (link == null && !address.isBlank() && !address.startsWith("#")) {
      add(Kind.LINK, Wording.quoted(address));
    }
    return link;
  }

  Warnings asWarnings() {
    Warnings warnings = new Warnings();
    names.forEach(
        (kind, some) -> warnings.add(kind.code, kind.message.formatted(Warnings.some(some))));
    return warnings;
  }
}
