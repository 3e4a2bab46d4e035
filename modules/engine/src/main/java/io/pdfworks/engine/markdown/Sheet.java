package io.pdfworks.engine.markdown;

import io.pdfworks.engine.prose.Prose;
import java.util.ArrayList;
import java.util.List;

/** Markdown as it is being written, which remembers where the pages turn. */
final class Sheet {
  private final StringBuilder text = new StringBuilder();
  private final List<Manuscript.Turn> turns = new ArrayList<>();

  /** Leaves an empty line after what is there. */
  Sheet block() {
    return add(text.isEmpty() ? "" : "\n\n");
  }

  Sheet add(String markdown) {
    text.append(markdown);
    return this;
  }

  /** What is added next is of this page. */
  Sheet on(int page) {
    if (turns.isEmpty() || turns.get(turns.size() - 1).page() != page) {
      turns.add(new Manuscript.Turn(text.length(), page));
    }
    return this;
  }

  Manuscript finish(Prose prose) {
    add(text.isEmpty() ? "" : "\n");
    return new Manuscript(prose.title(), text.toString(), turns, prose.areFoliosApart());
  }
}
