package io.pdfworks.engine.markdown;

import io.pdfworks.engine.prose.Paragraph;
import java.util.ArrayList;
import java.util.List;

/** Opens list items, each indented to the text of the one that it lies in. */
final class Lists {
  private record Open(int level, int textIndent, boolean isNumbered) {}

  private final List<Open> open = new ArrayList<>();

  /** Gives the indent of the item's further lines. */
  String startItem(Paragraph item, int page, Sheet out) {
    int level = Math.max(1, item.level());
    boolean isNumbered = Lines.numberLength(item.marker()) > 0;
    boolean isFirst = open.isEmpty();
    boolean hasSibling = false;
    while (!open.isEmpty() && open.get(open.size() - 1).level() >= level) {
      hasSibling = open.remove(open.size() - 1).isNumbered() == isNumbered;
    }
    // Only a list that starts at 1 can follow text with no empty line.
    if (isFirst || (isNumbered && !hasSibling && !item.marker().equals("1."))) {
      out.block();
    } else {
      out.add("\n");
    }
    int indent = open.isEmpty() ? 0 : open.get(open.size() - 1).textIndent();
    String marker = isNumbered ? item.marker() + " " : "- ";
    out.on(page).add(" ".repeat(indent) + marker + (isNumbered ? "" : labelOf(item)));
    open.add(new Open(level, indent + marker.length(), isNumbered));
    return " ".repeat(indent + marker.length());
  }

  void close() {
    open.clear();
  }

  /** Markdown counts in digits only, so {@code (b)} becomes part of the text. */
  static String labelOf(Paragraph item) {
    return switch (item.marker()) {
      case "☐" -> "[ ] ";
      case "☑", "☒" -> "[x] ";
      default ->
          item.role() == Paragraph.Role.NUMBERED && !item.marker().isEmpty()
              ? Escapes.line(Escapes.text(item.marker())) + " "
              : "";
    };
  }
}
