package io.pdfworks.engine.image.png;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.Rows;

/** Undoes PNG's filters, one row after another. */
final class FilteredRows implements Feed {
  private final Feed data;
  private final int pixelBytes;
  private final byte[] filter = new byte[1];
  private final byte[] above;

  FilteredRows(Feed data, PngHeader header, int width, ImageBudget budget) {
    this.data = data;
    pixelBytes = (header.samples() * header.bits() + 7) / 8;
    above = Rows.allocate((long) width * header.samples(), header.bits(), budget);
  }

  @Override
  public void fill(byte[] row) {
    int kind = readAsStored(row);
    for (int at = 0; kind != 0 && at < row.length; at++) {
      int left = at < pixelBytes ? 0 : row[at - pixelBytes] & 0xff;
      int up = above[at] & 0xff;
      int prediction =
          switch (kind) {
            case 1 -> left;
            case 2 -> up;
            case 3 -> (left + up) >> 1;
            default -> nearest(left, up, at < pixelBytes ? 0 : above[at - pixelBytes] & 0xff);
          };
      row[at] = (byte) (row[at] + prediction);
    }
    System.arraycopy(row, 0, above, 0, row.length);
  }

  /** Checks that the rows are there. None can be filled afterwards. */
  void skip(int rows, ImageBudget budget) {
    for (int y = 0; y < rows; y++) {
      budget.checkpoint();
      readAsStored(above);
    }
  }

  private int readAsStored(byte[] row) {
    data.fill(filter);
    data.fill(row);
    if (filter[0] < 0 || filter[0] > 4) {
      throw UnreadableImageException.corrupt("has damaged pixel data");
    }
    return filter[0];
  }

  /** Paeth's rule: the neighbour that is nearest to a plane through all three. */
  private static int nearest(int left, int up, int corner) {
    int plane = left + up - corner;
    int best = Math.abs(plane - up) < Math.abs(plane - left) ? up : left;
    return Math.abs(plane - corner) < Math.abs(plane - best) ? corner : best;
  }
}
