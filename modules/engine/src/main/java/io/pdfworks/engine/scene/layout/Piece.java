package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/**
 * Glyphs that are drawn one after the other and touch: a word, or a part of one.
 *
 * @param endsWord whether a space is drawn right after it
 */
record Piece(List<Sign> signs, boolean endsWord, double left, double right, double em) {
  static Piece of(List<Sign> signs, boolean endsWord) {
    double left = Double.MAX_VALUE;
    double right = -Double.MAX_VALUE;
    double em = 0;
    for (Sign sign : signs) {
      left = Math.min(left, sign.left());
      right = Math.max(right, sign.right());
      em = Math.max(em, sign.em());
    }
    return new Piece(signs, endsWord, left, right, em);
  }

  Sign first() {
    return signs.get(0);
  }

  Sign last() {
    return signs.get(signs.size() - 1);
  }

  /** An accent may be drawn first, and raised. */
  double base() {
    return signs.get(signs.size() / 2).base();
  }

  Bounds core() {
    return new Bounds(left, base(), right, base() + Strip.CORE * em);
  }

  boolean isInvisible() {
    return first().glyph().show().isInvisible();
  }

  /** With no more than a few spaces between. */
  boolean isDrawnRightAfter(Piece other) {
    int step = first().glyph().index() - other.last().glyph().index();
    return step > 0 && step <= 3;
  }
}
