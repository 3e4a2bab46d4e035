package io.pdfworks.engine.prose;

import java.util.List;

/** One of the things that follow each other down a page. */
public sealed interface Element permits Paragraph, Table, Picture {
  Box box();

  /** Itself, or those in its cells. */
  default List<Paragraph> paragraphs() {
    return switch (this) {
      case Paragraph paragraph -> List.of(paragraph);
      case Table table ->
          table.cells().stream().flatMap(cell -> cell.paragraphs().stream()).toList();
      case Picture _ -> List.of();
    };
  }
}
