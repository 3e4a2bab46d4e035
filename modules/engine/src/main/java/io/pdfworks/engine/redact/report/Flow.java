package io.pdfworks.engine.redact.report;

import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import java.util.List;

/** Sets blocks of text one below the other, and begins a new page when one is full. */
final class Flow {
  private static final double LEFT = 60;
  private static final double WIDTH = Sheets.WIDTH - 2 * LEFT;
  private static final double TOP = Sheets.HEIGHT - 56;
  private static final double BOTTOM = 60;
  private static final double FOOTER = 38;
  private static final double LINE = 14;
  private static final double ROW = 16;
  private static final double GAP = 6;
  private static final double INSET = 14;
  private static final double LABEL_WIDTH = 100;

  /** A heading stays with the start of what it heads. */
  private static final double ROOM_FOR_A_SECTION = 110;

  private final Sheets sheets = new Sheets();
  private double y = TOP;

  void title(String title, String subtitle) {
    sheets.text(Style.TITLE, Tint.TEXT, LEFT, down(22), title);
    sheets.text(Style.BODY, Tint.QUIET, LEFT, down(19), subtitle);
    y -= LINE;
  }

  void banner(Tint tint, String headline, String text) {
    List<String> lines = Style.BODY.wrapped(text, WIDTH - 2 * INSET - GAP);
    double height = 40 + LINE * lines.size();
    sheets.box(tint.pale(), LEFT, y - height, WIDTH, height);
    sheets.box(tint.strong(), LEFT, y - height, 4, height);
    sheets.text(Style.VERDICT, tint, LEFT + INSET + 2, down(23), headline);
    y -= 3;
    lines.forEach(line -> sheets.text(Style.BODY, Tint.TEXT, LEFT + INSET + 2, down(LINE), line));
    y -= INSET;
  }

  void heading(String heading) {
    makeRoom(ROOM_FOR_A_SECTION);
    sheets.text(Style.HEADING, Tint.TEXT, LEFT, down(y == TOP ? LINE : 28), heading);
    sheets.box(Tint.QUIET.pale(), LEFT, down(GAP), WIDTH, 0.5);
  }

  /** What follows begins on the second page at the earliest. */
  void leaveFirstPage() {
    makeRoom(sheets.count() == 1 ? Sheets.HEIGHT : 0);
  }

  void figures(List<String> numbers, List<String> labels) {
    double pitch = (WIDTH + GAP) / numbers.size();
    double bottom = down(54);
    for (int i = 0; i < numbers.size(); i++) {
      double x = LEFT + i * pitch;
      sheets.box(Tint.TEXT.pale(), x, bottom, pitch - GAP, 46);
      sheets.text(Style.FIGURE, Tint.TEXT, x + GAP + 2, bottom + 23, numbers.get(i));
      sheets.text(Style.SMALL, Tint.QUIET, x + GAP + 2, bottom + 9, labels.get(i));
    }
  }

  void paragraph(String text) {
    y -= 2;
    lines(text, 0);
  }

  void bullet(String text) {
    makeRoom(LINE + 2);
    y -= 2;
    sheets.box(Tint.CAUTION.strong(), LEFT + 3, y - LINE + 1.5, 4, 4);
    lines(text, INSET);
  }

  void code(String label, String code) {
    makeRoom(ROW + 2);
    y -= 2;
    sheets.text(Style.SMALL, Tint.QUIET, LEFT, down(LINE), label);
    sheets.text(Style.CODE, Tint.TEXT, LEFT + LABEL_WIDTH, y, code);
  }

  /** The first column is set left. The others share the rest of the width, and are set right. */
  void table(double firstWidth, List<String> header, List<List<String>> rows) {
    y -= GAP;
    for (int index = 0; index < rows.size(); index++) {
      if (makeRoom(index == 0 ? 2 * ROW : ROW) || index == 0) {
        row(Style.COLUMN, firstWidth, header);
      }
      if (index % 2 == 0) {
        sheets.box(Tint.TEXT.pale(), LEFT, y - ROW, WIDTH, ROW);
      }
      row(Style.SMALL, firstWidth, rows.get(index));
    }
  }

  byte[] pdf(String title, String footer, Moment at, Progress progress) {
    for (int page = 1; page <= sheets.count(); page++) {
      String number = "Page " + page + " of " + sheets.count();
      sheets.turnTo(page);
      sheets.text(Style.SMALL, Tint.QUIET, LEFT, FOOTER, footer);
      sheets.text(
          Style.SMALL, Tint.QUIET, LEFT + WIDTH - Style.SMALL.width(number), FOOTER, number);
    }
    return sheets.pdf(title, at, progress);
  }

  private void row(Style style, double firstWidth, List<String> cells) {
    double baseline = down(ROW) + 5;
    double pitch = (WIDTH - GAP - firstWidth) / (cells.size() - 1);
    // The measures are those of regular type.
    double boldness = style == Style.COLUMN ? 1.07 : 1;
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i);
      double x = i == 0 ? GAP : firstWidth + i * pitch - boldness * style.width(cell);
      sheets.text(style, cell.equals("0") ? Tint.QUIET : Tint.TEXT, LEFT + x, baseline, cell);
    }
  }

  private void lines(String text, double indent) {
    for (String line : Style.BODY.wrapped(text, WIDTH - indent)) {
      makeRoom(LINE);
      sheets.text(Style.BODY, Tint.TEXT, LEFT + indent, down(LINE), line);
    }
  }

  /** Says whether that took a new page. */
  private boolean makeRoom(double height) {
    boolean isFull = y - height < BOTTOM;
    if (isFull) {
      sheets.turnTo(sheets.count() + 1);
      y = TOP;
    }
    return isFull;
  }

  private double down(double distance) {
    y -= distance;
    return y;
  }
}
