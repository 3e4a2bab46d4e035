package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.paragraphs.Frame;
import io.pdfworks.engine.edit.paragraphs.Margins;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.edit.paragraphs.Writing;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Gives each piece of a paragraph's lines its place. Rows that stay where they are get none. */
final class Setter {
  /** In units of user space. A box that differs less from the paragraph's width only moves it. */
  private static final double SAME_WIDTH = 0.5;

  private static final double SAME_PLACE = 0.02;

  private final Paragraph paragraph;
  private final Bounds extent;
  private final Bounds box;
  private final double scale;
  private final Margins margins;
  private final boolean keepsRows;
  private final boolean repaints;
  private final List<Placed> placed = new ArrayList<>();
  private final BitSet untouched = new BitSet();

  Setter(Paragraph paragraph, Wish wish, List<Piece> pieces) {
    this.paragraph = paragraph;
    extent = paragraph.extent();
    box = wish.box() == null ? extent : inFrame(wish.box());
    double ratio = wish.fontSize() == null ? 1 : wish.fontSize() / paragraph.em();
    scale = Math.abs(ratio - 1) < 0.002 ? 1 : ratio;
    boolean keepsWidth = Math.abs(box.width() - extent.width()) < SAME_WIDTH;
    keepsRows = keepsWidth && scale == 1;
    repaints = wish.color() != null;
    margins =
        keepsWidth
            ? paragraph.margins().movedBy(box.left() - extent.left())
            : paragraph.margins().within(box, paragraph.isRightToLeft());
    List<LineBreaker.Line> lines =
        new LineBreaker(paragraph, pieces, keepsRows).lines(line -> margins.roomOn(line) / scale);
    for (int line = 0; line < lines.size(); line++) {
      if (lines.get(line).row() < 0) {
        setAnew(lines.get(line).pieces(), line, line == lines.size() - 1);
      } else {
        carry(lines.get(line), line);
      }
    }
  }

  /** Line by line and from left to right, as readers expect text to be drawn. */
  List<Placed> placed() {
    return placed;
  }

  boolean leavesAlone(int row) {
    return untouched.get(row);
  }

  /** A box round slanted text says nothing of its width, and so only moves it. */
  private Bounds inFrame(Bounds onPage) {
    Frame frame = paragraph.frame();
    if (Math.abs(frame.toPage().a() * frame.toPage().b()) < 0.001) {
      return frame.of(onPage);
    }
    Bounds old = paragraph.block().bounds();
    Matrix move = Matrix.translation(onPage.left() - old.left(), onPage.top() - old.top());
    return extent.toArea().transformed(frame.toPage().then(move).then(frame.fromPage())).bounds();
  }

  private void carry(LineBreaker.Line line, int number) {
    double across = baselineOf(number) - paragraph.baselineOf(line.row());
    double along = box.left() - extent.left();
    if (!repaints && Math.abs(across) < SAME_PLACE && Math.abs(along) < SAME_PLACE) {
      untouched.set(line.row());
    } else {
      line.pieces()
          .forEach(
              piece -> placed.add(new Placed(piece, number, Matrix.translation(along, across))));
    }
  }

  private void setAnew(List<Piece> all, int line, boolean isLast) {
    int end = all.size();
    while (end > 0 && (all.get(end - 1).isGap() || all.get(end - 1).kind() == Piece.Kind.BREAK)) {
      end--;
    }
    List<Piece> shown = new ArrayList<>();
    for (int at = 0; at < end; at++) {
      if (!all.get(at).text().isEmpty() || at == all.size() - 1) {
        shown.add(all.get(at));
      }
    }
    List<Integer> order =
        Writing.order(shown.stream().map(Piece::text).toList(), paragraph.isRightToLeft());
    double spare =
        margins.roomOn(line) / scale - widthOf(shown, order, 1, new double[shown.size()]);
    double spaces =
        shown.stream()
            .filter(piece -> piece.kind() == Piece.Kind.SPACE)
            .mapToDouble(Piece::width)
            .sum();
    boolean isFull = !isLast && all.get(all.size() - 1).kind() != Piece.Kind.BREAK;
    boolean fills = spare < 0 || (isFull && margins.alignment() == Margins.Alignment.JUSTIFY);
    double stretch = fills && spaces > 0 ? Math.max(1 - LineBreaker.GIVE, 1 + spare / spaces) : 1;
    double[] starts = new double[shown.size()];
    double width = widthOf(shown, order, stretch, starts) * scale;
    double left = leftOf(line, width);
    order.forEach(index -> place(shown.get(index), line, left + starts[index] * scale));
    // Readers that copy text as it is drawn need the space to tell the two lines' words apart.
    if (end < all.size() && all.get(end).isGap() && !paragraph.isRightToLeft()) {
      place(all.get(end), line, left + width);
    }
  }

  private double widthOf(List<Piece> shown, List<Integer> order, double stretch, double[] starts) {
    double pen = 0;
    for (int at = 0; at < order.size(); at++) {
      int index = order.get(at);
      int before = at == 0 ? index : order.get(at - 1);
      if (Math.abs(index - before) == 1) {
        pen +=
            paragraph.between(
                shown.get(Math.min(index, before)), shown.get(Math.max(index, before)));
      }
      starts[index] = pen;
      Piece piece = shown.get(index);
      pen += piece.width() * (piece.kind() == Piece.Kind.SPACE ? stretch : 1);
    }
    return pen;
  }

  private double leftOf(int line, double width) {
    double indent = margins.indentOf(line);
    double flushLeft = margins.left() + indent;
    double flushRight = margins.right() - indent - width;
    return switch (margins.alignment()) {
      case LEFT -> flushLeft;
      case RIGHT -> flushRight;
      case CENTER -> (flushLeft + flushRight) / 2;
      case JUSTIFY -> paragraph.isRightToLeft() ? flushRight : flushLeft;
    };
  }

  private void place(Piece piece, int line, double start) {
    Matrix move =
        Matrix.translation(-piece.start(), -paragraph.baselineOf(piece.row()))
            .then(new Matrix(scale, 0, 0, scale, start, baselineOf(line)));
    placed.add(new Placed(piece, line, move));
  }

  private double baselineOf(int line) {
    return box.top() - (extent.top() - paragraph.baselineOf(line)) * scale;
  }
}
