package io.pdfworks.engine.flatten;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What page content cannot hold, by the pages that had it. */
final class Losses {
  enum Kind {
    COMMENT(
        Warnings.Code.ANNOTATIONS_DROPPED,
        "The texts of notes and comments",
        "were not shown on the page, and are gone. Keep the original to read them."),
    FILE(
        Warnings.Code.ANNOTATIONS_DROPPED,
        "Attached files",
        "are gone, and only their icons stay. Save them from the original."),
    MEDIA(
        Warnings.Code.ANNOTATIONS_DROPPED,
        "Sound, video and 3D models",
        "are gone, and only their still pictures stay."),
    HIDDEN(
        Warnings.Code.ANNOTATIONS_DROPPED,
        "Comments and filled fields that were hidden on screen",
        "were left out."),
    UNDRAWABLE_TEXT(
        Warnings.Code.ANNOTATIONS_KEPT,
        "Comments with characters that no font here has",
        "were not flattened, and are still comments."),
    REDACTION_MARK(
        Warnings.Code.ANNOTATIONS_KEPT,
        "Redaction marks",
        "were never applied, so what lies under them can still be read. They stay as outlines. Use Redact to remove it.");

    private final Warnings.Code code;
    private final String subject;
    private final String predicate;

    Kind(Warnings.Code code, String subject, String predicate) {
      this.code = code;
      this.subject = subject;
      this.predicate = predicate;
    }
  }

  private final Map<Kind, SortedSet<Integer>> pagesByKind = new TreeMap<>();
  private final List<String> cutOff = new ArrayList<>();

  void add(Kind kind, Leaf leaf) {
    pagesByKind.computeIfAbsent(kind, _ -> new TreeSet<>()).add(leaf.number() - 1);
  }

  void addCutOff(List<Field> fields) {
    fields.forEach(field -> cutOff.add(field.quotedName()));
  }

  /** An empty hidden field is no loss. */
  void addHidden(Annotation annotation, Leaf leaf) {
    COSDictionary widget = annotation.dictionary();
    COSDictionary field =
        widget.containsKey(COSName.V) ? widget : Cos.child(widget, COSName.PARENT);
    boolean isFilled =
        Cos.items(field.getItem(COSName.V)).stream()
            .map(Text::of)
            .anyMatch(value -> !value.isBlank() && !value.equals("Off"));
    if (isFilled || !annotation.is("Widget")) {
      add(Kind.HIDDEN, leaf);
    }
  }

  void addWhatIsHeldBy(Annotation annotation, Leaf leaf) {
    switch (annotation.subtype()) {
      case "FileAttachment" -> add(Kind.FILE, leaf);
      case "Sound", "Movie", "Screen", "RichMedia", "3D" -> add(Kind.MEDIA, leaf);
      case "Widget" -> {}
      default -> {
        if (annotation.hasUnseenComment()) {
          add(Kind.COMMENT, leaf);
        }
      }
    }
  }

  void report(Warnings warnings) {
    if (!cutOff.isEmpty()) {
      warnings.add(
          Warnings.Code.VALUE_DOES_NOT_FIT,
          "Flattening kept only the part of the value that fits the box: "
              + Warnings.some(cutOff)
              + ". Shorten the text, or keep a copy that is not flattened.");
    }
    pagesByKind.forEach((kind, pages) ->
        warnings.add(
            kind.code,
            kind.subject
                + (pages.size() == 1 ? " (page " : " (pages ")
                + PageRanges.describe(List.copyOf(pages))
                + ") "
                + kind.predicate));
  }
}
