package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.TableGrid;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one table, and cuts it before each row in which a page begins. */
final class WordTable {
  private static final int MOST_COLUMNS = 1000;

  private final WordFile file;
  private final Part part;
  private final WordPages pages;
  private final List<Table.Cell> cells = new ArrayList<>();
  private final List<Element> pictures = new ArrayList<>();

  /** For each column, the index of the cell that a merged one below it would belong to. */
  private final Map<Integer, Integer> above = new HashMap<>();

  private int rows;
  private int headerRows;
  private boolean continues;

  WordTable(WordFile file, Part part, WordPages pages) {
    this.file = file;
    this.part = part;
    this.pages = pages;
  }

  void read(Node table) {
    List<Node> all = table.within("tr");
    if (all.size() == 1 && all.getFirst().within("tc").size() == 1) { // a frame round some text
      new WordBlocks(file, part, pages).read(all.getFirst());
      return;
    }
    int breaksDue = 0;
    for (Node row : all) {
      if (row.at("trPr").has("del")) {
        file.omissions.add(Omissions.Kind.TRACKED_CHANGE);
        continue;
      }
      List<Node> itsCells = row.within("tc");
      breaksDue +=
          pages.isPaged()
              ? itsCells.stream()
                  .mapToInt(cell -> cell.within("lastRenderedPageBreak").size())
                  .max()
                  .orElse(0)
              : 0;
      if (breaksDue > 0 && itsCells.stream().noneMatch(WordTable::goesOnFromAbove)) {
        flush(breaksDue);
        breaksDue = 0;
      }
      add(row, itsCells);
    }
    flush(breaksDue);
  }

  private void add(Node row, List<Node> itsCells) {
    int column = Math.clamp(row.at("trPr", "gridBefore").number("val", 0), 0, MOST_COLUMNS);
    for (Node cell : itsCells) {
      int span = Math.clamp(cell.at("tcPr", "gridSpan").number("val", 1), 1, MOST_COLUMNS);
      WordPages content = file.story(cell, part);
      pages.adoptNotes(content);
      List<Paragraph> paragraphs = Cells.flatten(content.content(), pictures);
      Integer merged = goesOnFromAbove(cell) && paragraphs.isEmpty() ? above.get(column) : null;
      if (merged != null) {
        Table.Cell top = cells.get(merged);
        cells.set(
            merged,
            new Table.Cell(
                top.row(), column, rows - top.row() + 1, top.columnSpan(), top.paragraphs(), null));
      } else {
        int start = column;
        above.keySet().removeIf(other -> other >= start && other < start + span);
        above.put(column, cells.size());
        cells.add(new Table.Cell(rows, column, 1, span, paragraphs, null));
      }
      column += span;
    }
    headerRows += headerRows == rows && row.at("trPr", "tblHeader").isOn() ? 1 : 0;
    rows++;
  }

  private void flush(int breaks) {
    if (cells.stream().anyMatch(cell -> !cell.paragraphs().isEmpty())) {
      // Few writers mark a header, and Word's own tables take the first row for one.
      int header = continues ? 0 : headerRows > 0 && headerRows < rows ? headerRows : 1;
      pages.add(TableGrid.of(cells, header, continues));
      continues = true;
    }
    pictures.forEach(pages::add);
    for (int page = 0; page < breaks; page++) {
      pages.recordedBreak();
    }
    cells.clear();
    pictures.clear();
    above.clear();
    rows = 0;
    headerRows = 0;
  }

  private static boolean goesOnFromAbove(Node cell) {
    return cell.at("tcPr").has("vMerge") && !cell.at("tcPr", "vMerge").value().equals("restart");
  }
}
