package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts whatever a cell holds into the paragraphs that are all that a cell of prose can hold. */
final class Cells {
  private Cells() {}

  /** A table within gives a paragraph for each row. Pictures with pixels go to the other list. */
  static List<Paragraph> flatten(List<Element> content, List<Element> after) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (Element element : content) {
      switch (element) {
        case Paragraph paragraph -> paragraphs.add(paragraph);
        case Table table -> paragraphs.addAll(rowsOf(table));
        case Picture picture -> {
          if (!picture.description().isEmpty()) {
            paragraphs.add(Paragraph.of(picture.description()));
          }
          if (picture.pixels() != null) {
            after.add(new Picture("", List.of(), picture.pixels(), Box.NONE));
          }
        }
      }
    }
    return paragraphs;
  }

  private static List<Paragraph> rowsOf(Table table) {
    Map<Integer, List<Run>> rows = new TreeMap<>();
    for (Table.Cell cell : table.cells()) {
      String between = "; ";
      for (Paragraph paragraph : cell.paragraphs()) {
        List<Run> row = rows.computeIfAbsent(cell.row(), _ -> new ArrayList<>());
        if (!row.isEmpty()) {
          row.add(Run.of(between));
        }
        row.addAll(paragraph.runs());
        between = " ";
      }
    }
    return rows.values().stream().map(runs -> Paragraph.of(Role.BODY, 0, "", runs)).toList();
  }
}
