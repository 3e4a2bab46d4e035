package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Paragraph;
import java.util.ArrayList;
import java.util.List;

/** Nests list items by their levels. Each keeps the number or letter that it was printed with. */
final class Lists {
  private record Open(int level, String name) {}

  private final Markup out;
  private final Phrases phrases;
  private final List<Open> open = new ArrayList<>();

  Lists(Markup out, Phrases phrases) {
    this.out = out;
    this.phrases = phrases;
  }

  /** The item stays open, since the next may lie in it. */
  void startItem(Paragraph item) {
    Open list =
        new Open(Math.max(1, item.level()), item.role() == Paragraph.Role.NUMBERED ? "ol" : "ul");
    while (!open.isEmpty() && innermost().level() >= list.level() && !innermost().equals(list)) {
      closeInnermost();
    }
    if (!open.isEmpty() && innermost().equals(list)) {
      out.raw("</li>\n");
    } else {
      out.raw("<" + list.name() + ">\n");
      open.add(list);
    }
    phrases.start("li", item);
    if (item.role() == Paragraph.Role.NUMBERED && item.marker().matches("[0-9]{1,9}\\.")) {
      out.attribute("value", item.marker().replace(".", ""));
    } else if (item.role() == Paragraph.Role.NUMBERED || item.marker().matches("[☐☑☒✓✔✗✘]")) {
      out.attribute("data-marker", item.marker());
    }
    out.raw(">");
  }

  void close() {
    while (!open.isEmpty()) {
      closeInnermost();
    }
  }

  private Open innermost() {
    return open.get(open.size() - 1);
  }

  private void closeInnermost() {
    out.raw("</li>\n</" + open.remove(open.size() - 1).name() + ">\n");
  }
}
