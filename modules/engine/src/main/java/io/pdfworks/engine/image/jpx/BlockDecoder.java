package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.MqDecoder;
import io.pdfworks.engine.image.UnreadableImageException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a block's coefficients from the highest bit plane down, each plane in three passes over
 * stripes of four rows (annex D).
 */
final class BlockDecoder {
  static final int MOST_PLANES = 30;

  private static final int STRIPE = 4;

  /** A coefficient's own flags, above those that {@link Contexts} has for its neighbours. */
  private static final int SIGNIFICANT = 1 << 12;

  private static final int VISITED = 1 << 13;
  private static final int REFINED = 1 << 14;

  private final Block block;
  private final Style style;
  private final byte[] significance;
  private final boolean looksOnlyUp;
  private final int width;
  private final int height;

  /** The flags have a border, so that every coefficient has eight neighbours. */
  private final int stride;

  private final int[] flags;
  private final int[] halves;
  private byte[] states = Contexts.fresh();
  private MqDecoder coder = new MqDecoder(states, 0, 0);
  private @Nullable StuffedBits raw;

  BlockDecoder(Block block, Band band, Style style) {
    this.block = block;
    this.style = style;
    significance = Contexts.significance(band);
    looksOnlyUp = style.has(Style.STRIPES_LOOK_ONLY_UP);
    width = block.rect.width();
    height = block.rect.height();
    stride = width + 2;
    flags = new int[stride * (height + 2)];
    halves = new int[width * height];
  }

  /** In half steps, since each lies in the middle of what its missing bits leave open. */
  int[] decode(int planes) {
    if (planes > MOST_PLANES) {
      throw UnreadableImageException.unsupported("has JPEG 2000 coefficients of over 30 bits");
    }
    for (int pass = 0, segment = 0; pass < Math.min(block.passes, 3 * planes - 2); pass++) {
      if (style.startsSegment(pass)) {
        open(segment++, style.isRaw(pass));
      }
      int bit = 1 << (planes - 1 - (pass + 2) / 3);
      for (int top = 0; top < height; top += STRIPE) {
        int bottom = Math.min(top + STRIPE, height);
        switch (Style.Pass.at(pass)) {
          case SIGNIFICANCE -> propagate(top, bottom, bit);
          case REFINEMENT -> refine(top, bottom, bit);
          case CLEANUP -> cleanUp(top, bottom, bit);
        }
      }
      if (style.has(Style.MARKS_PLANES) && Style.Pass.at(pass) == Style.Pass.CLEANUP) {
        uniformBits(4);
      }
      if (style.has(Style.RESETS_CONTEXTS)) {
        states = Contexts.fresh();
      }
    }
    return halves;
  }

  private void open(int segment, boolean isRaw) {
    int start = block.segmentStarts.get(segment);
    int end = block.segmentEnd(segment);
    raw = isRaw ? new StuffedBits(new Cursor(block.data.array(), start, end)) : null;
    coder = new MqDecoder(block.data.array(), start, end);
  }

  /** Those that are zero so far, but have a neighbour that is not. */
  private void propagate(int top, int bottom, int bit) {
    int[] all = flags;
    for (int x = 0; x < width; x++) {
      for (int y = top, at = placeOf(x, top); y < bottom; y++, at += stride) {
        int own = all[at];
        if ((own & SIGNIFICANT) == 0 && (own & Contexts.ANY_NEIGHBOUR) != 0) {
          all[at] = own | VISITED;
          if (decide(significance[own & Contexts.ANY_NEIGHBOUR]) == 1) {
            awaken(x, y, bit);
          }
        }
      }
    }
  }

  private void refine(int top, int bottom, int bit) {
    int[] all = flags;
    for (int x = 0; x < width; x++) {
      for (int y = top, at = placeOf(x, top); y < bottom; y++, at += stride) {
        int own = all[at];
        if ((own & (SIGNIFICANT | VISITED)) == SIGNIFICANT) {
          int first = Contexts.FIRST_REFINEMENT + ((own & Contexts.ANY_NEIGHBOUR) == 0 ? 0 : 1);
          int grows = decide((own & REFINED) == 0 ? first : Contexts.LATER_REFINEMENT);
          int value = halves[y * width + x];
          halves[y * width + x] = value + (2 * (grows ^ (value >>> 31)) - 1) * bit;
          all[at] = own | REFINED;
        }
      }
    }
  }

  /** All the rest. A column of four with nothing around it takes one decision if it stays zero. */
  private void cleanUp(int top, int bottom, int bit) {
    int[] all = flags;
    for (int x = 0; x < width; x++) {
      int y = top;
      int at = placeOf(x, top);
      if (bottom - top == STRIPE
          && (all[at] | all[at + stride] | all[at + 2 * stride] | all[at + 3 * stride]) == 0) {
        if (coder.bit(states, Contexts.RUN) == 0) {
          continue;
        }
        y += uniformBits(2);
        awaken(x, y++, bit);
      }
      for (at = placeOf(x, y); y < bottom; y++, at += stride) {
        int own = all[at];
        all[at] = own & ~VISITED;
        if ((own & (SIGNIFICANT | VISITED)) == 0
            && coder.bit(states, significance[own & Contexts.ANY_NEIGHBOUR]) == 1) {
          awaken(x, y, bit);
        }
      }
    }
  }

  /** Reads the sign of one whose first bit has come, and tells its neighbours. */
  private void awaken(int x, int y, int bit) {
    int[] all = flags;
    int at = placeOf(x, y);
    int sign = Contexts.sign(all[at]);
    int negative = raw != null ? raw.bit() : coder.bit(states, sign >> 1) ^ (sign & 1);
    halves[y * width + x] = (3 - 6 * negative) * bit;
    int signed = 1 | (negative << Contexts.NEGATIVE_SHIFT);
    if (!looksOnlyUp || y % STRIPE != 0) {
      all[at - stride - 1] |= Contexts.SOUTH_EAST;
      all[at - stride] |= Contexts.SOUTH * signed;
      all[at - stride + 1] |= Contexts.SOUTH_WEST;
    }
    all[at - 1] |= Contexts.EAST * signed;
    all[at] |= SIGNIFICANT;
    all[at + 1] |= Contexts.WEST * signed;
    all[at + stride - 1] |= Contexts.NORTH_EAST;
    all[at + stride] |= Contexts.NORTH * signed;
    all[at + stride + 1] |= Contexts.NORTH_WEST;
  }

  private int decide(int context) {
    return raw != null ? raw.bit() : coder.bit(states, context);
  }

  private int uniformBits(int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      value = (value << 1) | coder.bit(states, Contexts.UNIFORM);
    }
    return value;
  }

  private int placeOf(int x, int y) {
    return (y + 1) * stride + x + 1;
  }
}
