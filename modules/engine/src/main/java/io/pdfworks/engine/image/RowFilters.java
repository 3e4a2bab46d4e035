package io.pdfworks.engine.image;

import io.pdfworks.engine.cos.Bytes;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** PNG's row filters, which turn samples into small differences that deflate well. */
public final class RowFilters {
  private static final int NONE = 0;
  private static final int SUB = 1;
  private static final int UP = 2;
  private static final int AVERAGE = 3;
  private static final int PAETH = 4;
  private static final int ANY_PNG_FILTER = 15;

  /** A long row is judged by every fifth byte, which visits all channels alike. */
  private static final int SAMPLING_STEP = 5;

  private static final int LONG_ROW = 512;

  private RowFilters() {}

  /** Each row, after a byte that names the filter which suits it best. */
  public static Bytes apply(Raster raster) {
    int rowBytes = raster.rowBytes();
    int pixelBytes = (raster.channels() * raster.bits() + 7) / 8;
    Bytes out = new Bytes(0);
    out.reserve((int) Math.min((rowBytes + 1L) * raster.height(), Integer.MAX_VALUE));
    // Both rows start with a pixel of zeros, so that the first real one has a left neighbour.
    byte[] row = new byte[pixelBytes + rowBytes];
    byte[] above = new byte[row.length];
    for (int y = 0, to = 0; y < raster.height(); y++, to += rowBytes + 1) {
      System.arraycopy(raster.samples(), y * rowBytes, row, pixelBytes, rowBytes);
      // Differences between bytes mean nothing where a byte holds several samples.
      int filter = raster.bits() < 8 ? NONE : best(row, above, pixelBytes);
      out.array()[to] = (byte) filter;
      write(filter, row, above, pixelBytes, out.array(), to + 1);
      byte[] spare = above;
      above = row;
      row = spare;
    }
    return out;
  }

  /** The /DecodeParms that undo {@link #apply}. */
  public static COSDictionary parameters(Raster raster) {
    COSDictionary parameters = new COSDictionary();
    parameters.setInt(COSName.PREDICTOR, ANY_PNG_FILTER);
    parameters.setInt(COSName.COLORS, raster.channels());
    parameters.setInt(COSName.BITS_PER_COMPONENT, raster.bits());
    parameters.setInt(COSName.COLUMNS, raster.width());
    return parameters;
  }

  private static int best(byte[] row, byte[] above, int pixelBytes) {
    long sub = 0;
    long vertical = 0;
    long average = 0;
    long paeth = 0;
    int step = row.length < LONG_ROW ? 1 : SAMPLING_STEP;
    for (int i = pixelBytes; i < row.length; i += step) {
      int value = row[i];
      int left = row[i - pixelBytes] & 0xff;
      int up = above[i] & 0xff;
      sub += magnitude((byte) (value - left));
      vertical += magnitude((byte) (value - up));
      average += magnitude((byte) (value - ((left + up) >> 1)));
      paeth += magnitude((byte) (value - paeth(left, up, above[i - pixelBytes] & 0xff)));
    }
    long least = Math.min(Math.min(sub, vertical), Math.min(average, paeth));
    if (least == vertical || least == paeth) {
      return least == vertical ? UP : PAETH;
    }
    return least == sub ? SUB : AVERAGE;
  }

  private static void write(
      int filter, byte[] row, byte[] above, int pixelBytes, byte[] out, int to) {
    int count = row.length - pixelBytes;
    switch (filter) {
      case SUB -> {
        for (int i = 0; i < count; i++) {
          out[to + i] = (byte) (row[i + pixelBytes] - row[i]);
        }
      }
      case UP -> {
        for (int i = 0; i < count; i++) {
          out[to + i] = (byte) (row[i + pixelBytes] - above[i + pixelBytes]);
        }
      }
      case AVERAGE -> {
        for (int i = 0; i < count; i++) {
          int mean = ((row[i] & 0xff) + (above[i + pixelBytes] & 0xff)) >> 1;
          out[to + i] = (byte) (row[i + pixelBytes] - mean);
        }
      }
      case PAETH -> {
        for (int i = 0; i < count; i++) {
          int nearest = paeth(row[i] & 0xff, above[i + pixelBytes] & 0xff, above[i] & 0xff);
          out[to + i] = (byte) (row[i + pixelBytes] - nearest);
        }
      }
      default -> System.arraycopy(row, pixelBytes, out, to, count);
    }
  }

  /** Chooses by masks, because on a photograph no branch here could be predicted. */
  private static int paeth(int left, int up, int corner) {
    int fromLeft = magnitude(up - corner);
    int fromUp = magnitude(left - corner);
    int fromCorner = magnitude(left + up - 2 * corner);
    int cornerWins = (fromCorner - fromUp) >> 31;
    int other = up ^ ((up ^ corner) & cornerWins);
    int fromOther = fromUp ^ ((fromUp ^ fromCorner) & cornerWins);
    return left ^ ((left ^ other) & ((fromOther - fromLeft) >> 31));
  }

  private static int magnitude(int value) {
    return (value ^ (value >> 31)) - (value >> 31);
  }
}
