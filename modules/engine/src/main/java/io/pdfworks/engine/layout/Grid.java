package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The equal cells of a sheet. */
public record Grid(Size sheet, int columns, int rows, double margin, double gap) {
  /** A grid has to beat the one before by more than rounding. */
  private static final double CLEARLY_MORE = 1.001;

  /** Every way to divide each of the sheets, the squarest first, and of those the widest. */
  public static List<Grid> all(List<Size> sheets, int cells, double margin, double gap) {
    List<Grid> grids = new ArrayList<>();
    for (Size sheet : sheets) {
      IntStream.rangeClosed(1, cells)
          .filter(rows -> cells % rows == 0)
          .forEach(rows -> grids.add(new Grid(sheet, cells / rows, rows, margin, gap)));
    }
    grids.sort(Comparator.comparingInt(grid -> Math.abs(grid.columns - grid.rows)));
    return grids;
  }

  /** The one in which the pages come out largest. Null if none has room. */
  public static @Nullable Grid bestFor(List<Size> pages, List<Grid> grids) {
    Grid best = null;
    double mostCovered = 0;
    for (Grid grid : grids) {
      double covered = grid.cellWidth() < 1 || grid.cellHeight() < 1 ? 0 : grid.areaOf(pages);
      if (covered > mostCovered * CLEARLY_MORE) {
        best = grid;
        mostCovered = covered;
      }
    }
    return best;
  }

  int cells() {
    return columns * rows;
  }

  /** Rows count from the top. */
  Box cell(int column, int row) {
    return Boxes.at(
        margin + column * (cellWidth() + gap),
        margin + (rows - 1 - row) * (cellHeight() + gap),
        cellWidth(),
        cellHeight());
  }

  private double cellWidth() {
    return (sheet.width() - 2 * margin - (columns - 1) * gap) / columns;
  }

  private double cellHeight() {
    return (sheet.height() - 2 * margin - (rows - 1) * gap) / rows;
  }

  private double areaOf(List<Size> pages) {
    Box cell = cell(0, 0);
    double area = 0;
    for (Size page : pages) {
      double scale = Fit.CONTAIN.scale(page, cell);
      area += scale * page.width() * scale * page.height();
    }
    return area;
  }
}
