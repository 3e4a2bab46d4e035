package io.pdfworks.engine.tools.office;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.csv.Row;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Sets a CSV file's rows as a ruled sheet of text cells, with its header on every page. */
final class PlainTable {
  private static final int MOST_COLUMNS = 200;
  private static final int MOST_CELLS = 1_000_000;

  /** A row cannot run over a page's end, so a cell with more than this goes on in the next row. */
  private static final int MOST_LINES_IN_A_ROW = 30;

  /** In letters. Longer cells wrap. */
  private static final int WIDEST_COLUMN = 45;

  private static final int POINTS_A_LETTER = 6;
  private static final int PADDING = 6;

  private final FlatOdf odf = new FlatOdf("spreadsheet");
  private final List<Row> rows;
  private final int columns;

  /** The rows before it are titles. */
  private final int header;

  private PlainTable(List<Row> rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    header =
        IntStream.range(0, rows.size()).filter(i -> !isNote(rows.get(i))).findFirst().orElse(0);
  }

  static byte[] of(List<Row> rows, Paper paper, InputFile file) {
    int columns = rows.stream().mapToInt(PlainTable::lengthOf).max().orElse(1);
    boolean isTooWide = columns > MOST_COLUMNS;
    if (isTooWide || (long) columns * rows.size() > MOST_CELLS) {
      throw file.refusal(
          ToolException.Code.LIMIT_EXCEEDED,
          "has more than "
              + (isTooWide
                  ? Wording.count(MOST_COLUMNS, "column")
                  : Wording.count(MOST_CELLS, "cell"))
              + ", which is the limit for a CSV. Split it.");
    }
    return new PlainTable(rows, columns).write(paper);
  }

  private byte[] write(Paper paper) {
    int[] widths = IntStream.range(0, columns).map(this::widthOf).toArray();
    odf.add("<office:automatic-styles>");
    for (int column = 0; column < columns; column++) {
      odf.add("<style:style style:name='c" + column + "' style:family='table-column'>");
      odf.add("<style:table-column-properties style:column-width='" + widths[column] + "pt'/>");
      odf.add("</style:style>");
    }
    addCellStyle("text", "", "start", "normal");
    addCellStyle("number", "", "end", "normal");
    addCellStyle("head", " fo:background-color='#eeeeee'", "start", "bold");
    odf.addPageLayout(
        paper, Arrays.stream(widths).sum() > FlatOdf.widthWithinMargins(paper, false));
    odf.add("</office:automatic-styles><office:master-styles>");
    odf.add("<style:master-page style:name='Default' style:page-layout-name='page'>");
    odf.add("<style:header style:display='false'/><style:footer style:display='false'/>");
    odf.add("</style:master-page></office:master-styles>");
    odf.add("<office:body><office:spreadsheet><table:table table:name='Table'>");
    for (int column = 0; column < columns; column++) {
      odf.add("<table:table-column table:style-name='c" + column + "'/>");
    }
    for (int i = 0; i < rows.size(); i++) {
      boolean isHeader = i == header && rows.get(i).cells().stream().noneMatch(this::isAmount);
      odf.add(isHeader ? "<table:table-header-rows>" : "");
      addRow(rows.get(i), isHeader, i < header);
      odf.add(isHeader ? "</table:table-header-rows>" : "");
    }
    odf.add("</table:table></office:spreadsheet></office:body>");
    return odf.finish();
  }

  private void addCellStyle(String name, String fill, String alignment, String weight) {
    odf.add("<style:style style:name='" + name + "' style:family='table-cell'>");
    odf.add("<style:table-cell-properties fo:border='0.5pt solid #bbbbbb' fo:padding='2pt'");
    odf.add(" fo:wrap-option='wrap' style:vertical-align='top'" + fill + "/>");
    odf.add("<style:paragraph-properties fo:text-align='" + alignment + "'/>");
    odf.add("<style:text-properties fo:font-family='Liberation Sans' fo:font-size='9pt'");
    odf.add(" fo:font-weight='" + weight + "'/></style:style>");
  }

  private void addRow(Row row, boolean isHeader, boolean isTitle) {
    List<List<String>> cells =
        IntStream.range(0, columns)
            .mapToObj(column -> CellPieces.of(row.cell(column), WIDEST_COLUMN, MOST_LINES_IN_A_ROW))
            .toList();
    int height = cells.stream().mapToInt(List::size).max().orElse(1);
    for (int part = 0; part < height; part++) {
      odf.add("<table:table-row>");
      for (List<String> pieces : isTitle ? cells.subList(0, 1) : cells) {
        String text = part < pieces.size() ? pieces.get(part) : "";
        String style = isHeader ? "head" : isAmount(text) ? "number" : "text";
        odf.add("<table:table-cell office:value-type='string' table:style-name='" + style + "'");
        odf.add(isTitle ? " table:number-columns-spanned='" + columns + "'>" : ">");
        for (String line : FlatOdf.linesOf(text)) {
          odf.add("<text:p>");
          odf.addLine(line);
          odf.add("</text:p>");
        }
        odf.add("</table:table-cell>");
      }
      odf.add("</table:table-row>");
    }
  }

  private int widthOf(int column) {
    int letters =
        rows.stream()
            .skip(header)
            .flatMap(row -> Arrays.stream(FlatOdf.linesOf(row.cell(column))))
            .mapToInt(FlatOdf::widthOf)
            .max()
            .orElse(0);
    return (Math.min(WIDEST_COLUMN, letters) + 1) * POINTS_A_LETTER + PADDING;
  }

  private boolean isNote(Row row) {
    return columns > 1 && lengthOf(row) == 1;
  }

  /** Only for its alignment: the cell stays as it is spelled. */
  private boolean isAmount(String cell) {
    return cell.chars().anyMatch(Character::isDigit)
        && cell.chars().allMatch(c -> "0123456789.,'+-\u2212()%$€£¥ \u00a0".indexOf(c) >= 0);
  }

  private static int lengthOf(Row row) {
    int length = row.cells().size();
    while (length > 1 && row.cell(length - 1).isBlank()) {
      length--;
    }
    return length;
  }
}
