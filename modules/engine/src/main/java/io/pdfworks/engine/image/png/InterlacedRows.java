package io.pdfworks.engine.image.png;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FlateFeed;
import io.pdfworks.engine.image.frame.Rows;
import java.util.ArrayList;
import java.util.List;

/**
 * Weaves the seven passes of an interlaced PNG into whole rows. Each pass reads the data from its
 * own place, which takes twice the inflating and spares holding the image.
 */
final class InterlacedRows implements Feed {
  private record Grid(int left, int top, int stepAcross, int stepDown) {}

  private static final List<Grid> GRIDS =
      List.of(
          new Grid(0, 0, 8, 8),
          new Grid(4, 0, 8, 8),
          new Grid(0, 4, 4, 8),
          new Grid(2, 0, 4, 4),
          new Grid(0, 2, 2, 4),
          new Grid(1, 0, 2, 2),
          new Grid(0, 1, 1, 2));

  private final PngHeader header;
  private final List<Pass> passes = new ArrayList<>();
  private int y;

  InterlacedRows(PngChunks chunks, PngHeader header, ImageBudget budget) {
    this.header = header;
    for (Grid grid : GRIDS) {
      if (grid.left() < header.width() && grid.top() < header.height()) {
        Feed data = new FlateFeed(chunks.data());
        for (Pass before : passes) {
          new FilteredRows(data, header, before.width, budget).skip(before.height, budget);
        }
        passes.add(new Pass(grid, data, budget));
      }
    }
  }

  @Override
  public void fill(byte[] row) {
    for (Pass pass : passes) {
      if (y % pass.grid.stepDown() == pass.grid.top()) {
        pass.spreadOver(row);
      }
    }
    y++;
  }

  private final class Pass {
    private final Grid grid;
    private final int width;
    private final int height;
    private final Feed rows;
    private final byte[] own;

    Pass(Grid grid, Feed data, ImageBudget budget) {
      this.grid = grid;
      width = (header.width() - grid.left() - 1) / grid.stepAcross() + 1;
      height = (header.height() - grid.top() - 1) / grid.stepDown() + 1;
      rows = new FilteredRows(data, header, width, budget);
      own = Rows.allocate((long) width * header.samples(), header.bits(), budget);
    }

    void spreadOver(byte[] row) {
      rows.fill(own);
      int samples = header.samples();
      for (int x = 0; x < width; x++) {
        int to = (grid.left() + x * grid.stepAcross()) * samples;
        for (int sample = 0; sample < samples; sample++) {
          Rows.set(
              row, to + sample, header.bits(), Rows.get(own, x * samples + sample, header.bits()));
        }
      }
    }
  }
}
