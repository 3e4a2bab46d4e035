package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.jpeg.JpegBlocks;
import io.pdfworks.engine.image.jpeg.JpegHints;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * A JPEG's coefficients. Each channel is erased on its own grid, so a subsampled colour goes if any
 * pixel that it stands for does. Blocks that no area touches stay as they are.
 */
final class JpegCanvas implements Canvas {
  private final JpegBlocks blocks;
  private final JpegHints hints;
  private final ImageBudget budget;

  JpegCanvas(byte[] data, JpegHints hints, ImageBudget budget) {
    this.hints = hints;
    this.budget = budget;
    blocks = new JpegBlocks(data, hints, budget);
  }

  @Override
  public boolean erase(List<Area> areas) {
    boolean changed = false;
    for (JpegBlocks.Channel channel : blocks.channels()) {
      BlockCoder coder = new BlockCoder(channel.steps());
      for (Iterator<Patch> patches = patches(channel, areas).iterator(); patches.hasNext(); ) {
        Patch patch = patches.next();
        // Nothing is taken for ringing here: what may be detail is erased.
        if (!isFlat(channel, coder, patch, false)) {
          flatten(channel, coder, patch);
          changed = true;
        }
      }
    }
    return changed;
  }

  @Override
  public boolean isBlank(List<Area> areas) {
    for (JpegBlocks.Channel channel : blocks.channels()) {
      BlockCoder coder = new BlockCoder(channel.steps());
      if (!patches(channel, areas).allMatch(patch -> isFlat(channel, coder, patch, true))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public NewStream toStream(COSDictionary entries) {
    COSDictionary parameters = null;
    if (hints.colorTransform() >= 0) {
      parameters = new COSDictionary();
      parameters.setInt(Cos.name("ColorTransform"), hints.colorTransform());
    }
    NewStream stream =
        new PackedImage(COSName.DCT_DECODE, parameters, budget.attempt(blocks::write)).toStream();
    stream.addAll(entries);
    return stream;
  }

  private Stream<Patch> patches(JpegBlocks.Channel channel, List<Area> areas) {
    return Patch.of(areas, channel.width(), channel.height(), 8, budget);
  }

  private boolean isFlat(
      JpegBlocks.Channel channel, BlockCoder coder, Patch patch, boolean allowsRinging) {
    Levels common = Levels.ANY;
    for (int row = patch.top / 8; 8 * row < patch.bottom && !common.isEmpty(); row++) {
      budget.checkpoint();
      for (int column = patch.left / 8; 8 * column < patch.right; column++) {
        long covered = coveredIn(patch, column, row);
        if (covered != 0) {
          int[] samples = coder.samples(channel.block(column, row));
          int ringing = allowsRinging ? coder.ringing(samples, covered) : 0;
          common = common.and(Levels.near(samples, covered, ringing));
        }
      }
    }
    return !common.isEmpty();
  }

  private void flatten(JpegBlocks.Channel channel, BlockCoder coder, Patch patch) {
    IntBinaryOperator level =
        (x, y) -> coder.samples(channel.block(x / 8, y / 8))[8 * (y % 8) + (x % 8)];
    Patch.Sample model = patch.typicalNeighbour(level);
    int[] flat = coder.flat(model == null ? 128 : level.applyAsInt(model.x(), model.y()));
    for (int row = patch.top / 8; 8 * row < patch.bottom; row++) {
      budget.checkpoint();
      for (int column = patch.left / 8; 8 * column < patch.right; column++) {
        long covered = coveredIn(patch, column, row);
        if (covered != 0) {
          channel.setBlock(column, row, coder.erased(channel.block(column, row), covered, flat));
        }
      }
    }
  }

  /** A bit for each of the block's samples. */
  private static long coveredIn(Patch patch, int column, int row) {
    long covered = 0;
    for (int i = 0; i < 64; i++) {
      covered |= patch.covers(8 * column + (i & 7), 8 * row + (i >> 3)) ? 1L << i : 0;
    }
    return covered;
  }
}
