package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * How large a watermark is on a page, and where it goes.
 *
 * @param rotation degrees counter-clockwise
 */
record WatermarkLayout(double rotation, Position position, boolean tiles, double margin) {
  /** Keeps small text on a poster from making a page that takes minutes to draw. */
  private static final int MOST_TILES_ACROSS = 60;

  /** The factor at which text fills the page, its half of the page, or a tile. */
  double factorToFill(Size mark, Size page) {
    Size room =
        tiles
            ? page.times(1.0 / 3)
            : new Size(share(position.across(), page.width()), share(position.up(), page.height()));
    return mark.turned(rotation).factorToFit(room);
  }

  /** Margins count only along edges that it is placed at, so a letterhead can cover its page. */
  double largestFactor(Size mark, Size page) {
    Size room = new Size(room(position.across(), page.width()), room(position.up(), page.height()));
    return mark.turned(rotation).factorToFit(tiles ? page : room);
  }

  List<Matrix> places(Size mark, double factor, Size page) {
    Matrix centered =
        Matrix.translation(-mark.width() / 2, -mark.height() / 2)
            .then(Matrix.scaling(factor, factor))
            .then(Matrix.rotation(rotation));
    if (tiles) {
      return tileCenters(mark.times(factor), page).stream().map(centered::then).toList();
    }
    Size box = mark.times(factor).turned(rotation);
    return List.of(
        centered
            .then(Matrix.translation(box.width() / 2, box.height() / 2))
            .then(position.place(box, page, margin)));
  }

  /** Rows like bricks that run the way the mark is turned, with one tile in the page's center. */
  private List<Matrix> tileCenters(Size tile, Size page) {
    Size field = page.turned(rotation);
    double gap = Math.min(tile.width(), tile.height());
    double leastStep = Math.max(field.width(), field.height()) / MOST_TILES_ACROSS;
    double along = Math.max(tile.width() + gap, leastStep);
    double between = Math.max(tile.height() + Math.min(2 * gap, tile.width() / 2), leastStep);
    int columns = (int) (field.width() / 2 / along) + 1;
    int rows = (int) (field.height() / 2 / between) + 1;
    Matrix turn = Matrix.rotation(rotation);
    Size box = tile.turned(rotation);
    List<Matrix> centers = new ArrayList<>();
    for (int row = rows; row >= -rows; row--) {
      for (int column = -columns - 1; column <= columns; column++) {
        double step = (column + (row & 1) / 2.0) * along;
        double x = turn.x(step, row * between);
        double y = turn.y(step, row * between);
        if (2 * Math.abs(x) < page.width() + box.width()
            && 2 * Math.abs(y) < page.height() + box.height()) {
          centers.add(Matrix.translation(page.width() / 2 + x, page.height() / 2 + y));
        }
      }
    }
    return centers;
  }

  private double share(Alignment alignment, double whole) {
    return Alignment.room(whole, margin) / (alignment == Alignment.CENTER ? 1 : 2);
  }

  private double room(Alignment alignment, double whole) {
    return alignment == Alignment.CENTER ? whole : Alignment.room(whole, margin);
  }
}
