package io.pdfworks.engine.image.webp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads what each block of a macroblock adds to its prediction, and adds it. */
final class Residues {
  /** The blocks are 16 of brightness, 4 of each colour, and one with the means of the first 16. */
  static final int FIRST_CHROMA = 16;

  private static final int MEANS = 24;
  private static final int[] ZIGZAG = {0, 1, 4, 8, 5, 2, 3, 6, 9, 12, 13, 10, 7, 11, 14, 15};
  private static final int[] BANDS = {0, 1, 2, 3, 6, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};

  /** The sizes from 2 up. The leaves from 5 on stand for ranges. */
  private static final int[] SIZE_TREE = {
    2, 6, -2, 4, -3, -4, 8, 10, -5, -6, 12, 14, -7, -8, -9, -10
  };

  private static final int FIRST_RANGE = 5;
  private static final int[] RANGE_STARTS = {5, 7, 11, 19, 35, 67};
  private static final int[][] RANGE_PROBABILITIES = {
    {159},
    {165, 145},
    {173, 148, 140},
    {176, 155, 140, 135},
    {180, 157, 141, 134, 130},
    {254, 254, 243, 230, 196, 177, 153, 140, 133, 130, 129}
  };

  /** Along one side of a macroblock: 4 blocks of brightness, 2 of each colour, and the means. */
  private static final int NEIGHBOURS = 9;

  /** In the order of their probabilities. */
  private enum Kind {
    LUMA_WITHOUT_MEAN,
    LUMA_MEANS,
    CHROMA,
    LUMA
  }

  private final int[] probabilities;
  private final int[][] blocks = new int[MEANS + 1][16];
  private final boolean[] usedAbove;
  private final boolean[] usedLeft = new boolean[NEIGHBOURS];
  private int column;
  private boolean anyUsed;

  Residues(int[] probabilities, int columns) {
    this.probabilities = probabilities;
    usedAbove = new boolean[columns * NEIGHBOURS];
  }

  /**
   * Gives whether the macroblock has any.
   *
   * @param in null where the macroblock is skipped
   */
  boolean read(@Nullable BoolDecoder in, int column, boolean isSplit, LossyHeader.Segment segment) {
    this.column = column;
    anyUsed = false;
    if (column == 0) {
      Arrays.fill(usedLeft, false);
    }
    if (!isSplit) {
      readBlock(in, MEANS, Kind.LUMA_MEANS, segment.lumaMeans(), 8, 8);
    }
    for (int block = 0; block < FIRST_CHROMA; block++) {
      Kind kind = isSplit ? Kind.LUMA : Kind.LUMA_WITHOUT_MEAN;
      readBlock(in, block, kind, segment.luma(), block % 4, block / 4);
    }
    for (int at = 0; at < 8; at++) {
      int first = 4 + at / 4 * 2;
      readBlock(
          in, FIRST_CHROMA + at, Kind.CHROMA, segment.chroma(), first + at % 2, first + at / 2 % 2);
    }
    if (!isSplit) {
      InverseTransforms.walsh(blocks[MEANS]);
      for (int block = 0; block < FIRST_CHROMA; block++) {
        blocks[block][0] = blocks[MEANS][block];
      }
    }
    return anyUsed;
  }

  void add(int block, Plane plane, int origin) {
    if (anyUsed) {
      InverseTransforms.cosine(blocks[block]);
      for (int i = 0; i < 16; i++) {
        int at = origin + (i >> 2) * plane.stride + (i & 3);
        plane.set(at, plane.get(at) + blocks[block][i]);
      }
    }
  }

  private void readBlock(
      @Nullable BoolDecoder in, int block, Kind kind, LossyHeader.Steps steps, int x, int y) {
    int above = column * NEIGHBOURS + x;
    int context = (usedAbove[above] ? 1 : 0) + (usedLeft[y] ? 1 : 0);
    Arrays.fill(blocks[block], 0);
    boolean used = in != null && readCoefficients(in, blocks[block], kind, steps, context);
    usedAbove[above] = used;
    usedLeft[y] = used;
    anyUsed |= used;
  }

  /** What to expect of each depends on the size of the one before. No zero is ever the last. */
  @SuppressWarnings("EnumOrdinal")
  private boolean readCoefficients(
      BoolDecoder in, int[] block, Kind kind, LossyHeader.Steps steps, int neighbours) {
    int first = kind == Kind.LUMA_WITHOUT_MEAN ? 1 : 0;
    int context = neighbours;
    for (int at = first; at < 16; at++) {
      int offset = ((kind.ordinal() * 8 + BANDS[at]) * 3 + context) * 11;
      if ((at == first || context > 0) && !in.read(probabilities[offset])) {
        return at > first;
      }
      int size = in.read(probabilities[offset + 1]) ? readSize(in, offset) : 0;
      if (size > 0) {
        block[ZIGZAG[at]] = (in.flag() ? -size : size) * (at == 0 ? steps.first() : steps.others());
      }
      context = Math.min(size, 2);
    }
    return true;
  }

  private int readSize(BoolDecoder in, int offset) {
    int leaf =
        in.read(probabilities[offset + 2]) ? in.choose(SIZE_TREE, probabilities, offset + 3) : 1;
    if (leaf < FIRST_RANGE) {
      return leaf;
    }
    int extra = 0;
    for (int probability : RANGE_PROBABILITIES[leaf - FIRST_RANGE]) {
      extra = extra << 1 | (in.read(probability) ? 1 : 0);
    }
    return RANGE_STARTS[leaf - FIRST_RANGE] + extra;
  }
}
