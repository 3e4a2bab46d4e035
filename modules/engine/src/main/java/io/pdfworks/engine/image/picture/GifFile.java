package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.LzwFeed;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.frame.Pieces;
import io.pdfworks.engine.image.frame.PixelLayout;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.image.frame.PlainFeed;
import io.pdfworks.engine.image.frame.Resolution;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the first frame of a GIF. */
final class GifFile {
  private static final int SCREEN_FLAGS_AT = 10;
  private static final int SCREEN_BYTES = 13;
  private static final int DESCRIPTOR_BYTES = 10;
  private static final int EXTENSION = 0x21;
  private static final int GRAPHIC_CONTROL = 0xf9;
  private static final int IMAGE = 0x2c;
  private static final int INTERLACED = 0x40;

  /** The first row and the step of each pass. */
  private static final int[][] INTERLACED_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

  private final FileBytes file;
  private final ImageBudget budget;
  private long at = SCREEN_BYTES;
  private byte[] palette = new byte[0];
  private int clearIndex = -1;

  private GifFile(FileBytes file, ImageBudget budget) {
    this.file = file;
    this.budget = budget;
  }

  static Picture read(FileBytes file, ImageBudget budget) {
    return new GifFile(file.littleEndian(), budget).picture();
  }

  private Picture picture() {
    readPalette(file.u8(SCREEN_FLAGS_AT));
    while (file.u8(at) == EXTENSION) {
      if (file.u8(at + 1) == GRAPHIC_CONTROL) {
        clearIndex = file.u8(at + 3) % 2 == 1 ? file.u8(at + 6) : -1;
      }
      at = afterBlocks(at + 2);
    }
    FileBytes descriptor = file.slice(at, DESCRIPTOR_BYTES);
    at += DESCRIPTOR_BYTES;
    readPalette(descriptor.u8(9));
    if (descriptor.u8(0) != IMAGE || file.u8(at) < 1 || file.u8(at) > 8) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    int width = descriptor.u16(5);
    int height = descriptor.u16(7);
    budget.admit(width, height);
    boolean isInterlaced = (descriptor.u8(9) & INTERLACED) != 0;
    Supplier<Pixels> pixels = () -> pixels(width, height, isInterlaced);
    return new Picture(
        List.of(new Frame(width, height, Resolution.UNKNOWN, Frame.UPRIGHT, pixels)),
        hasImageAt(afterBlocks(at + 1)));
  }

  private Pixels pixels(int width, int height, boolean isInterlaced) {
    Feed stored = LzwFeed.ofGif(blocksAt(at + 1), file.u8(at));
    Feed indexes = isInterlaced ? inOrder(stored, width, height) : stored;
    byte[] own = new byte[width];
    Feed withOpacity =
        row -> {
          indexes.fill(own);
          for (int x = 0; x < width; x++) {
            row[2 * x] = own[x];
            row[2 * x + 1] = (byte) ((own[x] & 0xff) == clearIndex ? 0 : 0xff);
          }
        };
    return new PixelLayout(Colors.indexed(palette, 8), 8, 2, PixelLayout.Alpha.STRAIGHT)
        .pack(withOpacity, width, height, budget);
  }

  private Feed inOrder(Feed stored, int width, int height) {
    byte[] all = budget.raster(width, height, 1, 8).samples();
    byte[] row = new byte[width];
    for (int[] pass : INTERLACED_PASSES) {
      for (int y = pass[0]; y < height; y += pass[1]) {
        budget.checkpoint();
        stored.fill(row);
        System.arraycopy(row, 0, all, y * width, width);
      }
    }
    return PlainFeed.of(all);
  }

  private void readPalette(int flags) {
    if (flags >= 0x80) {
      palette = file.slice(at, 6 << (flags & 7)).toArray();
      at += palette.length;
    }
  }

  private boolean hasImageAt(long position) {
    long next = position;
    while (next < file.length() && file.u8(next) == EXTENSION) {
      next = afterBlocks(next + 2);
    }
    return next < file.length() && file.u8(next) == IMAGE;
  }

  /** Data comes in blocks, each behind its length, up to an empty one. */
  private long afterBlocks(long position) {
    long next = position;
    while (next < file.length() && file.u8(next) != 0) {
      next += 1 + file.u8(next);
    }
    return next + 1;
  }

  private Pieces blocksAt(long position) {
    return new Pieces() {
      private long next = position;

      @Override
      public byte @Nullable [] next() {
        FileBytes block = file.slice(next + 1, file.u8(next));
        next += 1 + block.length();
        return block.length() == 0 ? null : block.toArray();
      }
    };
  }
}
