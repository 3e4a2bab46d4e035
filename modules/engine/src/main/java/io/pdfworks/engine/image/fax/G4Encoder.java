package io.pdfworks.engine.image.fax;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.Raster;
import java.util.Arrays;

/** Codes each row's edges by those of the row above. A sample of 1 is white. */
final class G4Encoder {
  private static final int LONGEST_RUN = 2560;
  private static final int SENTINELS = 3;

  private final Bytes out = new Bytes(1024);
  private int pending;
  private int pendingBits;

  private G4Encoder() {}

  static byte[] encode(Raster raster) {
    G4Encoder encoder = new G4Encoder();
    int[] above = new int[raster.width() + SENTINELS];
    int[] edges = new int[above.length];
    Arrays.fill(above, 0, SENTINELS, raster.width());
    for (int y = 0; y < raster.height(); y++) {
      findEdges(raster, y, edges);
      encoder.writeRow(edges, above, raster.width());
      int[] spare = above;
      above = edges;
      edges = spare;
    }
    encoder.write(Codes.END_OF_BLOCK, Codes.END_OF_BLOCK_BITS);
    encoder.write(0, 7);
    return encoder.out.toArray();
  }

  private static void findEdges(Raster raster, int y, int[] edges) {
    byte[] samples = raster.samples();
    int width = raster.width();
    int count = 0;
    for (int x = 0, at = y * raster.rowBytes(), previous = 1; x < width; x += 8) {
      int pixels = samples[at++] & 0xff;
      for (int changes = pixels ^ ((previous << 7) | (pixels >> 1)); changes != 0; ) {
        int bit = Integer.numberOfLeadingZeros(changes) - 24;
        changes ^= 0x80 >> bit;
        if (x + bit < width) {
          edges[count++] = x + bit;
        }
      }
      previous = pixels & 1;
    }
    Arrays.fill(edges, count, count + SENTINELS, width);
  }

  private void writeRow(int[] edges, int[] above, int width) {
    for (int x = -1, next = 0, guide = 0; x < width; ) {
      while (above[guide] <= x) {
        guide += 2;
      }
      int shift = edges[next] - above[guide];
      if (above[guide] < width && above[guide + 1] < edges[next]) {
        write(Codes.MODES, Codes.PASS);
        x = above[guide + 1];
      } else if (Math.abs(shift) <= Codes.VERTICAL) {
        write(Codes.MODES, Codes.VERTICAL + shift);
        x = edges[next++];
        guide += guide == 0 ? 1 : -1;
      } else {
        write(Codes.MODES, Codes.HORIZONTAL);
        writeRun(Codes.ofRun(next), edges[next] - Math.max(x, 0));
        writeRun(Codes.ofRun(next + 1), edges[next + 1] - edges[next]);
        x = edges[next + 1];
        next += 2;
      }
    }
  }

  private void writeRun(Codes codes, int length) {
    while (length >= Codes.RUN_UNIT) {
      int units = Math.min(length, LONGEST_RUN) / Codes.RUN_UNIT;
      write(codes, Codes.RUN_UNIT - 1 + units);
      length -= units * Codes.RUN_UNIT;
    }
    write(codes, length);
  }

  private void write(Codes codes, int symbol) {
    write(codes.bits(symbol), codes.length(symbol));
  }

  private void write(int bits, int count) {
    pending = (pending << count) | bits;
    for (pendingBits += count; pendingBits >= 8; pendingBits -= 8) {
      out.write(pending >> (pendingBits - 8));
    }
  }
}
