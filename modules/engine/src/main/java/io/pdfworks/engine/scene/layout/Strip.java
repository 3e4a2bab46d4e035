package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Pieces side by side, from left to right. It grows into a line. */
final class Strip {
  /** The height of a capital, in ems. Lines that are set tightly share none of it. */
  static final double CORE = 0.7;

  /** Sub- and superscripts are smaller than this share of their line's size. */
  static final double LARGEST_SCRIPT = 0.9;

  private final List<Piece> pieces = new ArrayList<>();
  private double left;
  private double right;
  private Piece leading;
  private Piece trailing;

  Strip(Piece piece) {
    pieces.add(piece);
    left = piece.left();
    right = piece.right();
    leading = piece;
    trailing = piece;
  }

  void append(Strip next) {
    for (Piece piece : next.pieces) {
      pieces.add(piece);
      if (piece.em() * LARGEST_SCRIPT > leading.em() && pieces.size() <= 3) {
        leading = piece;
      }
      boolean isScript =
          piece.em() < LARGEST_SCRIPT * trailing.em()
              && Math.abs(piece.base() - trailing.base()) > 0.1 * piece.em();
      if (!isScript && !Accents.isAccent(piece.last().glyph())) {
        trailing = piece;
      }
    }
    right = Math.max(right, next.right);
  }

  /** The lines beside a drop cap start where it does. */
  void reachBackTo(double start) {
    left = start;
  }

  List<Piece> pieces() {
    return pieces;
  }

  Piece first() {
    return pieces.get(0);
  }

  Piece last() {
    return pieces.get(pieces.size() - 1);
  }

  /** The first piece that is no script, and so tells where the line starts out. */
  Piece leading() {
    return leading;
  }

  /** The last that is none. The baseline of a scanned line drifts. */
  Piece trailing() {
    return trailing;
  }

  double left() {
    return left;
  }

  double right() {
    return right;
  }

  Bounds core() {
    return new Bounds(left, leading.base(), right, leading.base() + CORE * leading.em());
  }

  /** A bullet or a number that stands by itself. */
  boolean isMarker() {
    if (pieces.size() > 3 || right - left > 4 * leading.em()) {
      return false;
    }
    StringBuilder text = new StringBuilder();
    pieces.forEach(piece -> piece.signs().forEach(sign -> text.append(sign.text())));
    return Markers.isMarker(text.toString());
  }
}
