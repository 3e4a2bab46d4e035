package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.MaskPacker;
import io.pdfworks.engine.image.frame.PlainFeed;
import org.jspecify.annotations.Nullable;

/** The opacity of a lossy WebP, which is stored without loss. */
final class AlphaChunk {
  private AlphaChunk() {}

  /** Null if every pixel is opaque. */
  static @Nullable PackedImage pack(FileBytes chunk, int width, int height, ImageBudget budget) {
    int filter = (chunk.u8(0) >> 2) & 3;
    Feed stored =
        switch (chunk.u8(0) & 3) {
          case 0 -> new PlainFeed(chunk.from(1).pieces());
          case 1 -> greenOf(Lossless.decode(chunk.from(1), width, height, budget), budget);
          default -> throw UnreadableImageException.corrupt("has damaged pixel data");
        };
    MaskPacker mask = new MaskPacker(width, height);
    byte[] row = new byte[width];
    byte[] above = new byte[width];
    for (int y = 0; y < height; y++) {
      budget.checkpoint();
      stored.fill(row);
      for (int x = 0; filter != 0 && x < width; x++) {
        row[x] =
            (byte) (row[x] + (x == 0 ? above[0] : predicted(y == 0 ? 1 : filter, row, above, x)));
      }
      mask.add(row);
      System.arraycopy(row, 0, above, 0, width);
    }
    return mask.finish();
  }

  private static int predicted(int filter, byte[] row, byte[] above, int x) {
    int left = row[x - 1] & 0xff;
    int up = above[x] & 0xff;
    return switch (filter) {
      case 1 -> left;
      case 2 -> up;
      default -> Plane.clamp(left + up - (above[x - 1] & 0xff));
    };
  }

  private static Feed greenOf(int[] argb, ImageBudget budget) {
    byte[] green = budget.allocate(argb.length, byte[]::new);
    for (int at = 0; at < argb.length; at++) {
      green[at] = (byte) (argb[at] >> 8);
    }
    return PlainFeed.of(green);
  }
}
