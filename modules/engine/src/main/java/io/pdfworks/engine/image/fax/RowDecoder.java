package io.pdfworks.engine.image.fax;

import io.pdfworks.engine.image.BitInput;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import java.util.Arrays;

/** Reads a row at a time as its edges: the columns at which the colour changes, from white. */
final class RowDecoder {
  private static final int END_OF_LINE_ZEROS = 11;

  /** A list of edges ends with the width this many times, so that no search runs off it. */
  private static final int SENTINELS = 4;

  /** A received fax may have lost a line here and there. More than this share is not a picture. */
  private static final int ROWS_PER_LOST_ROW = 10;

  private final BitInput in;
  private final FaxSettings settings;
  private final ImageBudget budget;
  private final int width;
  private final boolean marksLineEnds;
  private int[] edges;
  private int[] above;
  private int count;
  private int rows;
  private int lostRows;

  RowDecoder(BitInput in, FaxSettings settings, ImageBudget budget) {
    this.in = in;
    this.settings = settings;
    this.budget = budget;
    width = settings.columns();
    marksLineEnds = settings.k() >= 0 && in.peek(END_OF_LINE_ZEROS) == 0;
    long room = Math.min(width, in.remainingBits()) + 1 + SENTINELS;
    edges = budget.allocate(room, int[]::new);
    above = budget.allocate(room, int[]::new);
    Arrays.fill(edges, 0, SENTINELS, width);
  }

  /** Sets the black pixels, and gives how many rows there were. */
  int paint(Raster raster) {
    for (int y = 0; y < raster.height(); y++) {
      if (!next()) {
        return y;
      }
      for (int i = 0; edges[i] < width; i += 2) {
        fill(raster.samples(), y * raster.rowBytes(), edges[i], edges[i + 1]);
      }
    }
    if (lostRows > rows / ROWS_PER_LOST_ROW) {
      throw damaged();
    }
    return rows;
  }

  /** False at the end of the data. */
  boolean next() {
    budget.checkpoint();
    if (!findRow()) {
      return false;
    }
    swapRows();
    count = 0;
    boolean byRuns = settings.k() == 0 || (settings.k() > 0 && in.read(1) == 1);
    boolean sound = byRuns ? readRuns() : readChanges();
    if (in.remainingBits() < (sound ? 0 : END_OF_LINE_ZEROS)) {
      return false;
    }
    if (sound) {
      Arrays.fill(edges, count, count + SENTINELS, width);
    } else {
      repeatRowAbove();
    }
    rows++;
    return true;
  }

  private boolean findRow() {
    if (settings.byteAligned() && !marksLineEnds) {
      in.alignToByte();
    }
    if (settings.k() < 0 && in.peek(Codes.END_OF_BLOCK_BITS) == Codes.END_OF_BLOCK) {
      return false;
    }
    while (in.remainingBits() > 0 && in.peek(END_OF_LINE_ZEROS) == 0) {
      while (in.remainingBits() > 0 && in.peek(1) == 0) {
        in.skip(1);
      }
      in.skip(1);
      // The marks that close a page follow one another, each with its tag bit.
      if (settings.k() > 0 && in.peek(1 + END_OF_LINE_ZEROS) == 1 << END_OF_LINE_ZEROS) {
        in.skip(1);
      }
    }
    return in.remainingBits() > 0;
  }

  private void repeatRowAbove() {
    if (!marksLineEnds) {
      throw damaged();
    }
    while (in.peek(END_OF_LINE_ZEROS) != 0) {
      in.skip(1);
    }
    lostRows++;
    swapRows();
  }

  private boolean readRuns() {
    int x = 0;
    while (x >= 0 && x < width) {
      x = readRun(x);
    }
    return x >= 0;
  }

  private boolean readChanges() {
    for (int x = -1, guide = 0; x < width; ) {
      while (above[guide] <= x) {
        guide += 2;
      }
      int mode = Codes.MODES.read(in);
      if (mode == Codes.PASS) {
        x = above[guide + 1];
      } else if (mode == Codes.HORIZONTAL) {
        x = readRun(Math.max(x, 0));
        x = x < 0 ? x : readRun(x);
      } else {
        int edge = above[guide] + mode - Codes.VERTICAL;
        x = mode == Codes.INVALID || edge < Math.max(x, 0) ? Codes.INVALID : addEdge(edge);
        guide += guide == 0 ? 1 : -1;
      }
      if (x < 0) {
        return false;
      }
    }
    return true;
  }

  /** Gives where the run ends. */
  private int readRun(int start) {
    Codes codes = Codes.ofRun(count);
    for (int end = start; ; ) {
      int symbol = codes.read(in);
      if (symbol < Codes.RUN_UNIT) {
        return symbol == Codes.INVALID ? Codes.INVALID : addEdge(end + symbol);
      }
      end = Math.min(end + (symbol - Codes.RUN_UNIT + 1) * Codes.RUN_UNIT, width);
    }
  }

  /** Viewers cut a run that passes the margin. Two edges in one place are none. */
  private int addEdge(int x) {
    int edge = Math.min(x, width);
    if (count > 0 && edges[count - 1] == edge) {
      count--;
    } else {
      edges[count++] = edge;
    }
    return edge;
  }

  private void swapRows() {
    int[] spare = above;
    above = edges;
    edges = spare;
  }

  private static void fill(byte[] samples, int row, int from, int to) {
    int first = row + (from >> 3);
    int last = row + ((to - 1) >> 3);
    int head = 0xff >> (from & 7);
    int tail = 0xff << (-to & 7);
    if (first == last) {
      samples[first] |= (byte) (head & tail);
    } else {
      samples[first] |= (byte) head;
      Arrays.fill(samples, first + 1, last, (byte) 0xff);
      samples[last] |= (byte) tail;
    }
  }

  private static UnreadableImageException damaged() {
    return UnreadableImageException.corrupt("has damaged fax data");
  }
}
