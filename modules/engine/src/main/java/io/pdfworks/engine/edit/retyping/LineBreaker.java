package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.edit.paragraphs.Margins;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.text.Breaks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Breaks pieces into lines. It prefers the places where the file broke them, so that a small change
 * disturbs one line, and the lines after a larger one fall back into step.
 */
final class LineBreaker {
  /** How much of a space may be taken away to keep a line's end where it was. */
  static final double GIVE = 0.25;

  /** In ems: how short a line may fall to keep its end where it was. */
  private static final double SLACK = 3;

  /** In ems. In a narrower box, a word that is too long sticks out rather than fall apart. */
  private static final double NARROWEST_TO_CUT = 10;

  /** In ems. Lines that start alike differ by less, as where a quotation mark hangs. */
  private static final double SAME_INDENT = 0.25;

  /** The width of a box reaches us rounded. In units of user space. */
  private static final double TOLERANCE = 0.05;

  /**
   * @param pieces with the gap or the break that ends it
   * @param row the row of the file that it is, unchanged; -1 if there is none
   */
  record Line(List<Piece> pieces, int row) {}

  private final Paragraph paragraph;
  private final List<Piece> pieces;
  private final BitSet mayStartLine = new BitSet();
  private final boolean keepsRows;

  /**
   * @param keepsRows whether the room is what the file's rows were broken for
   */
  LineBreaker(Paragraph paragraph, List<Piece> pieces, boolean keepsRows) {
    this.paragraph = paragraph;
    this.pieces = pieces;
    this.keepsRows = keepsRows;
    BitSet breaks = Breaks.in(pieces.stream().map(Piece::text).collect(Collectors.joining()));
    for (int at = 1, offset = 0; at < pieces.size(); at++) {
      Piece before = pieces.get(at - 1);
      offset += before.text().length();
      boolean isLetters = pieces.get(at).kind() == Piece.Kind.LETTERS;
      mayStartLine.set(
          at, isLetters && (breaks.get(offset) || before.kind() != Piece.Kind.LETTERS));
    }
  }

  /** The function gives the room on each line. */
  List<Line> lines(IntFunction<Double> room) {
    List<Line> lines = new ArrayList<>();
    for (int start = 0, end; start < pieces.size(); start = end) {
      end = keepsRows ? endOfSameRow(start, lines.size()) : start;
      int row = end > start ? pieces.get(start).row() : -1;
      end = end > start ? end : endOfLine(start, room.apply(lines.size()) + TOLERANCE);
      lines.add(new Line(pieces.subList(start, end), row));
    }
    return lines;
  }

  /** Gives the start unless one of the file's rows starts there, whole. */
  private int endOfSameRow(int start, int line) {
    List<Piece> own = paragraph.pieces();
    Piece first = pieces.get(start);
    int place = first.place();
    boolean startsRow = place == 0 || (place > 0 && paragraph.endsRow(own.get(place - 1)));
    Margins margins = paragraph.margins();
    double step = margins.indentOf(line) - margins.indentOf(first.row());
    if (!startsRow || Math.abs(step) > SAME_INDENT * paragraph.em()) {
      return start;
    }
    for (int at = start; at < pieces.size() && pieces.get(at).place() == place++; at++) {
      if (paragraph.endsRow(pieces.get(at))) {
        return at + 1;
      }
      if (place == own.size()) {
        return at + 1 == pieces.size() ? at + 1 : start;
      }
    }
    return start;
  }

  private int endOfLine(int start, double room) {
    double width = 0;
    double inked = 0;
    double spaces = 0;
    int best = start;
    for (int at = start; at < pieces.size(); at++) {
      Piece piece = pieces.get(at);
      double step =
          piece.width() + (at == start ? 0 : paragraph.between(pieces.get(at - 1), piece));
      width += piece.kind() == Piece.Kind.HYPHEN ? 0 : step;
      spaces += piece.kind() == Piece.Kind.SPACE ? piece.width() : 0;
      inked = piece.kind() == Piece.Kind.LETTERS ? width : inked;
      double needed = inked + (piece.kind() == Piece.Kind.HYPHEN ? step : 0);
      boolean isFull = inked - GIVE * spaces > room;
      if (isFull && best > start) {
        return best;
      }
      if (isFull
          && at > start
          && (mayStartLine.get(at) || room > NARROWEST_TO_CUT * paragraph.em())) {
        return at;
      }
      boolean isOldEnd =
          keepsRows && paragraph.endsRow(piece) && room - needed < SLACK * paragraph.em();
      boolean mustEnd = piece.kind() == Piece.Kind.BREAK || at + 1 == pieces.size();
      if (mustEnd || (isOldEnd && needed - GIVE * spaces <= room)) {
        return at + 1;
      }
      best = mayStartLine.get(at + 1) && needed <= room ? at + 1 : best;
    }
    return pieces.size();
  }
}
