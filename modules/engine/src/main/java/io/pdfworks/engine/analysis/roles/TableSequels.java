package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.Tabulation;
import io.pdfworks.engine.prose.Paragraph.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the tables that go on overleaf. */
final class TableSequels {
  /** Of a table's width: by how much its columns may shift from one page to the next. */
  private static final double RULED_SHIFT = 0.015;

  private static final double UNRULED_SHIFT = 0.06;

  /** Of the page's height. A table that ends higher had room to go on. */
  private static final double LOW = 0.7;

  private TableSequels() {}

  static void find(List<Draft> drafts) {
    Tabulation opening = null;
    for (int at = 1; at < drafts.size(); at++) {
      Draft before = drafts.get(at - 1);
      Draft draft = drafts.get(at);
      List<Part> fromEnd = new ArrayList<>(before.body());
      Collections.reverse(fromEnd);
      Tabulation last = tableAt(fromEnd);
      Tabulation next = tableAt(draft.body());
      opening = last != null && last.continues() ? opening : last;
      if (opening != null
          && last != null
          && next != null
          && draft.number() == before.number() + 1
          && next.columnWidths().size() == last.columnWidths().size()) {
        int repeated = repeatedRows(opening, next);
        boolean hasOwnHeader = repeated == 0 && next.headerRows() > 0;
        if (!hasOwnHeader
            && (repeated > 0
                || (last.box().bottom() > LOW * before.page().height() && linesUp(last, next)))) {
          draft.body().set(draft.body().indexOf(next), next.continuing(repeated));
        }
      }
    }
  }

  /** The first of the parts, but for notes and for a line that says "continued". */
  private static @Nullable Tabulation tableAt(List<Part> parts) {
    for (Part part : parts) {
      if (part instanceof Tabulation table) {
        return table;
      }
      if (part instanceof Passage passage
          && passage.role() != Role.FOOTNOTE
          && !saysContinued(passage)) {
        return null;
      }
    }
    return null;
  }

  private static boolean saysContinued(Passage passage) {
    return passage.lines().size() <= 2
        && PageNumbers.wordsOf(passage.text()).stream()
            .anyMatch(
                List.of("continued", "cont", "contd", "fortsetzung", "suite", "continuación")
                    ::contains);
  }

  private static int repeatedRows(Tabulation first, Tabulation next) {
    int rows = 0;
    while (rows < Math.min(Math.max(1, first.headerRows()), next.rows() - 1)
        && textsOf(first, rows).equals(textsOf(next, rows))) {
      rows++;
    }
    return rows;
  }

  private static List<String> textsOf(Tabulation table, int row) {
    return table.cells().stream()
        .filter(cell -> cell.row() == row)
        .map(Tabulation.Cell::text)
        .toList();
  }

  private static boolean linesUp(Tabulation one, Tabulation other) {
    double allowed = (one.isRuled() ? RULED_SHIFT : UNRULED_SHIFT) * one.box().width();
    double shift = 0;
    for (int column = 0; column < one.columnWidths().size(); column++) {
      shift += one.columnWidths().get(column) - other.columnWidths().get(column);
      if (Math.abs(shift) > allowed) {
        return false;
      }
    }
    return one.isRuled() == other.isRuled();
  }
}
