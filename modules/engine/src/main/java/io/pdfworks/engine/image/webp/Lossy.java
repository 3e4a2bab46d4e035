package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.frame.YCbCr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Decodes lossy WebP, which is one key frame of VP8 video. */
final class Lossy {
  /** A macroblock whose 16 blocks each have a mode of their own. */
  private static final int SPLIT = 4;

  private static final int[] LUMA_TREE = {
    -SPLIT,
    2,
    4,
    6,
    -BlockPrediction.MEAN,
    -BlockPrediction.DOWN,
    -BlockPrediction.ACROSS,
    -BlockPrediction.GRADIENT
  };
  private static final int[] LUMA_PROBABILITIES = {145, 156, 163, 128};
  private static final int[] CHROMA_TREE = {
    -BlockPrediction.MEAN,
    2,
    -BlockPrediction.DOWN,
    4,
    -BlockPrediction.ACROSS,
    -BlockPrediction.GRADIENT
  };
  private static final int[] CHROMA_PROBABILITIES = {142, 114, 183};
  private static final int[] BLOCK_TREE = {
    0, 2, -1, 4, -2, 6, 8, 12, -3, 10, -5, -6, -4, 14, -7, 16, -8, -9
  };

  private final LossyHeader header;
  private final Plane luma;
  private final List<Plane> chroma;
  private final Residues residues;
  private final BlockPrediction prediction = new BlockPrediction();
  private final int[] modesAbove;
  private final int[] modesLeft = new int[4];
  private final int[] blockModes = new int[16];

  private Lossy(LossyHeader header, int columns, int rows, ImageBudget budget) {
    this.header = header;
    luma = new Plane(16, columns, rows, budget);
    chroma = List.of(new Plane(8, columns, rows, budget), new Plane(8, columns, rows, budget));
    residues = new Residues(header.tokenProbabilities, columns);
    modesAbove = new int[4 * columns];
  }

  /** Gives RGB. Blocks are predicted from samples that are not yet smoothed, so that comes last. */
  static Raster decode(LossyHeader header, int width, int height, ImageBudget budget) {
    int columns = Blocks.covering(width, 4);
    int rows = Blocks.covering(height, 4);
    Lossy frame = new Lossy(header, columns, rows, budget);
    List<LoopFilter> filters = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      budget.checkpoint();
      Arrays.fill(frame.modesLeft, BlockPrediction.MEAN);
      for (int column = 0; column < columns; column++) {
        filters.add(frame.decodeMacroblock(column, row));
      }
      frame.luma.extend(row);
    }
    for (Plane plane : List.of(frame.luma, frame.chroma.get(0), frame.chroma.get(1))) {
      for (int row = 0; row < rows; row++) {
        budget.checkpoint();
        for (int column = 0; column < columns; column++) {
          filters.get(row * columns + column).apply(plane, column, row);
        }
      }
    }
    return frame.toRgb(budget.raster(width, height, 3, 8), budget);
  }

  private LoopFilter decodeMacroblock(int column, int row) {
    LossyHeader.Segment segment = header.readSegment();
    boolean isSkipped = header.readSkip();
    int mode = header.modes.choose(LUMA_TREE, LUMA_PROBABILITIES, 0);
    readBlockModes(column, mode);
    int chromaMode = header.modes.choose(CHROMA_TREE, CHROMA_PROBABILITIES, 0);
    BoolDecoder tokens = isSkipped ? null : header.partitions.get(row % header.partitions.size());
    boolean isSplit = mode == SPLIT;
    boolean hasResidue = residues.read(tokens, column, isSplit, segment);
    rebuildLuma(column, row, mode);
    int block = Residues.FIRST_CHROMA;
    for (Plane plane : chroma) {
      BlockPrediction.fillWhole(plane, column, row, chromaMode);
      for (int at = 0; at < 4; at++) {
        residues.add(block++, plane, plane.indexOf(8 * column + at % 2 * 4, 8 * row + at / 2 * 4));
      }
    }
    int level = isSplit ? segment.splitFilterLevel() : segment.filterLevel();
    return new LoopFilter(header, level, isSplit || hasResidue);
  }

  /** To its neighbours, a whole macroblock counts as blocks that all have its mode. */
  private void readBlockModes(int column, int mode) {
    for (int block = 0; block < 16; block++) {
      int above = 4 * column + block % 4;
      int offset = (modesAbove[above] * 10 + modesLeft[block / 4]) * 9;
      blockModes[block] =
          mode == SPLIT
              ? header.modes.choose(BLOCK_TREE, LossyTables.BLOCK_MODE_PROBABILITIES, offset)
              : mode;
      modesAbove[above] = blockModes[block];
      modesLeft[block / 4] = blockModes[block];
    }
  }

  private void rebuildLuma(int column, int row, int mode) {
    if (mode != SPLIT) {
      BlockPrediction.fillWhole(luma, column, row, mode);
    }
    for (int block = 0; block < 16; block++) {
      int x = 16 * column + block % 4 * 4;
      int y = 16 * row + block / 4 * 4;
      if (mode == SPLIT) {
        // The macroblock to the right is yet to come, so the one above it stands in.
        int aboveRight = luma.indexOf(x + 4, (block % 4 == 3 ? 16 * row : y) - 1);
        prediction.fillSmall(luma, luma.indexOf(x, y), aboveRight, blockModes[block]);
      }
      residues.add(block, luma, luma.indexOf(x, y));
    }
  }

  private Raster toRgb(Raster rgb, ImageBudget budget) {
    Plane blue = chroma.get(0);
    Plane red = chroma.get(1);
    for (int y = 0, at = 0; y < rgb.height(); y++) {
      budget.checkpoint();
      int down = towardsNeighbour(y, rgb.height()) * blue.stride;
      for (int x = 0; x < rgb.width(); x++, at += 3) {
        int nearest = blue.indexOf(x >> 1, y >> 1);
        int across = towardsNeighbour(x, rgb.width());
        YCbCr.VIDEO_RANGE.toRgb(
            luma.get(luma.indexOf(x, y)),
            blended(blue, nearest, across, down),
            blended(red, nearest, across, down),
            rgb.samples(),
            at);
      }
    }
    return rgb;
  }

  /** Colour has half the resolution. This is the way to a pixel's second nearest sample of it. */
  private static int towardsNeighbour(int pixel, int size) {
    return pixel % 2 == 0 ? (pixel == 0 ? 0 : -1) : (pixel == size - 1 ? 0 : 1);
  }

  private static int blended(Plane plane, int at, int across, int down) {
    int sides = plane.get(at + across) + plane.get(at + down);
    return (9 * plane.get(at) + 3 * sides + plane.get(at + across + down) + 8) >> 4;
  }
}
