package io.pdfworks.engine.stamp;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.layout.Size;

/** One of nine places on a page as it is displayed. */
public enum Position {
  TOP_LEFT(Alignment.START, Alignment.END),
  TOP_CENTER(Alignment.CENTER, Alignment.END),
  TOP_RIGHT(Alignment.END, Alignment.END),
  MIDDLE_LEFT(Alignment.START, Alignment.CENTER),
  CENTER(Alignment.CENTER, Alignment.CENTER),
  MIDDLE_RIGHT(Alignment.END, Alignment.CENTER),
  BOTTOM_LEFT(Alignment.START, Alignment.START),
  BOTTOM_CENTER(Alignment.CENTER, Alignment.START),
  BOTTOM_RIGHT(Alignment.END, Alignment.START);

  private final Alignment across;
  private final Alignment up;

  Position(Alignment across, Alignment up) {
    this.across = across;
    this.up = up;
  }

  public Alignment across() {
    return across;
  }

  public Alignment up() {
    return up;
  }

  /** With left and right swapped. */
  public Position mirrored() {
    return switch (this) {
      case TOP_LEFT -> TOP_RIGHT;
      case TOP_RIGHT -> TOP_LEFT;
      case MIDDLE_LEFT -> MIDDLE_RIGHT;
      case MIDDLE_RIGHT -> MIDDLE_LEFT;
      case BOTTOM_LEFT -> BOTTOM_RIGHT;
      case BOTTOM_RIGHT -> BOTTOM_LEFT;
      case TOP_CENTER, CENTER, BOTTOM_CENTER -> this;
    };
  }

  /** Moves a box from the origin to this place. */
  public Matrix place(Size box, Size page, double margin) {
    return Matrix.translation(
        across.offset(box.width(), page.width(), margin),
        up.offset(box.height(), page.height(), margin));
  }
}
