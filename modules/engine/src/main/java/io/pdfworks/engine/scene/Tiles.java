package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Where the cell of a tiling pattern comes to lie. The cell itself is traced only once. */
final class Tiles {
  /** A cell that is repeated more often is wallpaper, of which a box hides nothing. */
  private static final int MOST_TILES = 16;

  /** Keeps a fill that ends on a tile's edge out of the next tile. */
  private static final double SLACK = 1e-3;

  private final COSDictionary cell;
  private final Matrix toPage;
  private Bounds extent = Bounds.NONE;

  Tiles(COSDictionary cell, Matrix toPage) {
    this.cell = cell;
    this.toPage = toPage;
  }

  void cover(Bounds painted) {
    extent = extent.union(painted);
  }

  /** Of all that is painted with the pattern. */
  Bounds extent() {
    return extent;
  }

  /** What moves the traced cell to each tile. None for wallpaper. */
  List<Matrix> moves() {
    Matrix toCell = toPage.inverse();
    Box box = Box.of(cell, COSName.BBOX);
    if (toCell == null || box == null || extent.isEmpty()) {
      return List.of();
    }
    Bounds painted = extent.toArea().transformed(toCell).bounds().grown(-SLACK);
    List<Double> across =
        offsets(painted.left() - box.right(), painted.right() - box.left(), COSName.X_STEP);
    List<Double> up =
        offsets(painted.bottom() - box.top(), painted.top() - box.bottom(), COSName.Y_STEP);
    List<Matrix> moves = new ArrayList<>();
    for (double x : across) {
      for (double y : up) {
        moves.add(
            Matrix.translation(toPage.a() * x + toPage.c() * y, toPage.b() * x + toPage.d() * y));
      }
    }
    return moves.size() > MOST_TILES ? List.of() : moves;
  }

  /** The multiples of the step between the two; one too many at most. */
  private List<Double> offsets(double least, double most, COSName stepKey) {
    double step = Math.abs(cell.getFloat(stepKey, 0));
    if (step == 0) {
      return List.of(0.0);
    }
    List<Double> offsets = new ArrayList<>();
    double first = Math.ceil(least / step);
    for (int tile = 0; tile <= MOST_TILES && (first + tile) * step <= most; tile++) {
      offsets.add((first + tile) * step);
    }
    return offsets;
  }
}
