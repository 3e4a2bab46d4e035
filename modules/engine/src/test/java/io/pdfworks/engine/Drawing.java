package io.pdfworks.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** Sets text and rules on A4 pages, by points from the top left corner. */
public final class Drawing {
  private static final int HEIGHT = 842;

  private final List<StringBuilder> pages = new ArrayList<>(List.of(new StringBuilder()));

  public Drawing text(double x, double y, String text) {
    return set("F1", 10, x, y, text);
  }

  public Drawing bold(double size, double x, double y, String text) {
    return set("F2", size, x, y, text);
  }

  public Drawing set(String font, double size, double x, double y, String text) {
    String escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)");
    return raw(
        "BT /"
            + font
            + " "
            + size
            + " Tf "
            + x
            + " "
            + (HEIGHT - y)
            + " Td ("
            + escaped
            + ") Tj ET");
  }

  /** Twelve points apart. */
  public Drawing lines(double x, double y, String... lines) {
    for (int at = 0; at < lines.length; at++) {
      text(x, y + 12 * at, lines[at]);
    }
    return this;
  }

  /** Each row has its cells between bars, and they start at those places. */
  public Drawing rows(double y, double step, List<Integer> columns, String... rows) {
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split("\\|", -1);
      for (int column = 0; column < cells.length; column++) {
        text(columns.get(column), y + step * row, cells[column]);
      }
    }
    return this;
  }

  public Drawing rule(double x0, double y0, double x1, double y1) {
    return raw(x0 + " " + (HEIGHT - y0) + " m " + x1 + " " + (HEIGHT - y1) + " l S");
  }

  public Drawing raw(String operators) {
    pages.getLast().append(operators).append('\n');
    return this;
  }

  public Drawing nextPage() {
    pages.add(new StringBuilder());
    return this;
  }

  /** F1 is Helvetica, F2 its bold and F3 Courier. */
  public Pdf pdf() {
    Pdf pdf =
        Pdf.of("", pages.size())
            .add(2, "/MediaBox[0 0 595 842]/Resources<</Font<</F1 3 0 R/F2 4 0 R/F3 5 0 R>>>>")
            .object(3, font("Helvetica"))
            .object(4, font("Helvetica-Bold"))
            .object(5, font("Courier"));
    for (int at = 0; at < pages.size(); at++) {
      pdf.content(at + 1, pages.get(at).toString());
    }
    return pdf;
  }

  public String markdown() {
    return new String(Run.tool("to-markdown", "{}", pdf()).bytes, UTF_8);
  }

  private static String font(String name) {
    return "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/" + name + ">>";
  }
}
