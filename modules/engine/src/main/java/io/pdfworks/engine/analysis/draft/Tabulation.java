package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Box;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table whose text is still in lines. The components are those of {@link Table}. */
public record Tabulation(
    int rows,
    List<Double> columnWidths,
    int headerRows,
    List<Cell> cells,
    boolean isRuled,
    boolean continues,
    Box box)
    implements Part {

  /** Its list of passages may be changed. */
  public record Cell(
      int row,
      int column,
      int rowSpan,
      int columnSpan,
      List<Passage> passages,
      @Nullable Integer fill) {
    public String text() {
      return passages.stream().map(Passage::text).collect(Collectors.joining(" "));
    }
  }

  public Tabulation continuing(int repeatedRows) {
    return new Tabulation(rows, columnWidths, repeatedRows, cells, isRuled, true, box);
  }

  /** From the cell's left edge to its right, and as high as the table. */
  public Box stripOf(Cell cell) {
    double left = box.left();
    double width = 0;
    for (int column = 0; column < cell.column + cell.columnSpan; column++) {
      left += column < cell.column ? columnWidths.get(column) : 0;
      width += column < cell.column ? 0 : columnWidths.get(column);
    }
    return new Box(left, box.top(), width, box.height());
  }
}
