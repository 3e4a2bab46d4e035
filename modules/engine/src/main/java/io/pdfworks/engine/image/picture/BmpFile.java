package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.frame.PixelLayout;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.image.frame.Resolution;
import io.pdfworks.engine.image.frame.Rows;
import java.util.List;

/** Reads Windows bitmaps. */
final class BmpFile {
  private static final int HEADER_AT = 14;
  private static final int OS2_HEADER_BYTES = 12;
  private static final int FIRST_HEADER_WITH_ALPHA = 56;
  private static final int MASKS_AT = 54;
  private static final int RUNS_OF_8 = 1;
  private static final int RUNS_OF_4 = 2;
  private static final int BIT_FIELDS = 3;

  private final FileBytes file;
  private final ImageBudget budget;
  private final boolean isOs2;
  private final int width;
  private final int height;
  private final boolean isTopDown;
  private final int bits;
  private final long compression;

  private BmpFile(FileBytes file, ImageBudget budget) {
    this.file = file;
    this.budget = budget;
    isOs2 = file.u32(HEADER_AT) == OS2_HEADER_BYTES;
    width = isOs2 ? file.u16(18) : (int) file.u32(18);
    int signedHeight = isOs2 ? file.u16(20) : (int) file.u32(22);
    height = Math.abs(signedHeight);
    isTopDown = signedHeight < 0;
    bits = file.u16(isOs2 ? 24 : 28);
    compression = isOs2 ? 0 : file.u32(30);
    budget.admit(width, height);
    if (!List.of(1, 2, 4, 8, 16, 24, 32).contains(bits) || compression > BIT_FIELDS) {
      throw UnreadableImageException.unsupported("is a rare kind of bitmap");
    }
  }

  static Picture read(FileBytes file, ImageBudget budget) {
    BmpFile bmp = new BmpFile(file.littleEndian(), budget);
    Frame frame = new Frame(bmp.width, bmp.height, bmp.resolution(), Frame.UPRIGHT, bmp::pixels);
    return new Picture(List.of(frame), false);
  }

  private Resolution resolution() {
    return isOs2
        ? Resolution.UNKNOWN
        : Resolution.of((double) file.u32(38), (double) file.u32(42), Resolution.METRE);
  }

  private Pixels pixels() {
    FileBytes data = file.from(file.u32(10));
    if (compression == RUNS_OF_8 || compression == RUNS_OF_4) {
      Raster indexes = budget.raster(width, height, 1, 8);
      BmpRuns.expand(data, compression == RUNS_OF_8 ? 8 : 4, indexes, budget);
      Feed rows = rowsOf(FileBytes.of(indexes.samples()), width);
      return PixelLayout.opaque(palette(8), 8).pack(rows, width, height, budget);
    }
    Feed rows = rowsOf(data, ((long) width * bits + 31) / 32 * 4);
    return bits <= 8
        ? PixelLayout.opaque(palette(bits), bits).pack(rows, width, height, budget)
        : PixelLayout.rgba(Colors.of(Colors.Model.RGB)).pack(asRgba(rows), width, height, budget);
  }

  private Feed rowsOf(FileBytes data, long stride) {
    if (stride * (height - 1) >= data.length()) {
      throw FileBytes.cutOff();
    }
    return new Feed() {
      private int y;

      @Override
      public void fill(byte[] row) {
        data.read(stride * (isTopDown ? y : height - 1 - y), row, 0, row.length);
        y++;
      }
    };
  }

  private Feed asRgba(Feed rows) {
    long[] masks = masks();
    byte[] stored = Rows.allocate(width, bits, budget);
    int size = bits / 8;
    return row -> {
      rows.fill(stored);
      for (int x = 0; x < width; x++) {
        long pixel = 0;
        for (int at = (x + 1) * size - 1; at >= x * size; at--) {
          pixel = pixel << 8 | (stored[at] & 0xff);
        }
        for (int channel = 0; channel < 4; channel++) {
          long mask = masks[channel];
          row[4 * x + channel] =
              (byte) (mask == 0 ? 0xff : ((pixel & mask) * 255 + mask / 2) / mask);
        }
      }
    };
  }

  /** The bits of red, green, blue and opacity. */
  private long[] masks() {
    if (compression != BIT_FIELDS) {
      return bits == 16
          ? new long[] {0x7c00, 0x3e0, 0x1f, 0}
          : new long[] {0xff0000, 0xff00, 0xff, 0};
    }
    long[] masks = new long[4];
    for (int at = 0; at < (file.u32(HEADER_AT) >= FIRST_HEADER_WITH_ALPHA ? 4 : 3); at++) {
      masks[at] = file.u32(MASKS_AT + 4L * at);
    }
    return masks;
  }

  private Colors palette(int indexBits) {
    long start = HEADER_AT + file.u32(HEADER_AT);
    int size = isOs2 ? 3 : 4;
    byte[] palette = new byte[3 << indexBits];
    for (int at = 0; at < palette.length && start + (at / 3 + 1L) * size <= file.u32(10); at++) {
      palette[at] = (byte) file.u8(start + (long) (at / 3) * size + 2 - at % 3);
    }
    return Colors.indexed(palette, indexBits);
  }
}
