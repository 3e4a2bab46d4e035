package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;

/** How a page is scaled for the room that it is given. Its shape never changes. */
public enum Fit {
  /** As large as it can be with all of it showing. */
  CONTAIN,
  /** As small as it can be with no room left over. */
  COVER,
  NONE;

  double scale(Size page, Box room) {
    double across = room.width() / page.width();
    double down = room.height() / page.height();
    return switch (this) {
      case CONTAIN -> Math.min(across, down);
      case COVER -> Math.max(across, down);
      case NONE -> 1;
    };
  }

  /** Takes a page whose corner is at the origin to the middle of the room. */
  Matrix centring(Size page, Box room) {
    double scale = scale(page, room);
    return new Matrix(
        scale,
        0,
        0,
        scale,
        room.left() + (room.width() - scale * page.width()) / 2,
        room.bottom() + (room.height() - scale * page.height()) / 2);
  }
}
