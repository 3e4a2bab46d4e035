package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import java.util.ArrayList;
import java.util.List;

/** Makes coefficients of pixels, a row of units at a time. */
final class Analysis {
  /** Readers built on the reference library take no more. */
  private static final int YCCK = 2;

  /** Samples keep this many bits below the point on their way through the transform. */
  static final int FRACTION_BITS = 4;

  private static final int MID_GRAY = 128 << FRACTION_BITS;

  private final Raster raster;
  private final Frame frame;

  /** For each component, the samples of one row of units, centred on zero. */
  private final int[][] strips;

  /** One row of the image, its last pixel repeated to fill the last unit. */
  private final byte[] row;

  private final int paddedWidth;

  private Analysis(Raster raster, Frame frame, ImageBudget budget) {
    this.raster = raster;
    this.frame = frame;
    paddedWidth = frame.unitsAcross * frame.unitWidth * 8;
    row = budget.allocate((long) paddedWidth * raster.channels(), byte[]::new);
    strips = new int[raster.channels()][];
    for (int i = 0; i < strips.length; i++) {
      Component component = frame.components.get(i);
      strips[i] = budget.allocate(64L * component.blocksInRow * component.down, int[]::new);
    }
  }

  static Frame of(Raster raster, int quality, boolean subsampleChroma, ImageBudget budget) {
    if (raster.bits() != 8 || raster.channels() == 2 || raster.channels() > 4) {
      throw new IllegalArgumentException("A JPEG takes 8 bits of gray, RGB or CMYK");
    }
    if (Math.max(raster.width(), raster.height()) > Jpeg.LONGEST_SIDE) {
      throw new UnreadableImageException(
          UnreadableImageException.Reason.TOO_LARGE,
          "has a side of more than 65,500 pixels, which is the most that a JPEG can have");
    }
    Frame frame = layOut(raster, subsampleChroma && raster.channels() > 1 ? 2 : 1);
    List<BlockQuantizer> quantizers = new ArrayList<>();
    for (Component component : frame.components) {
      component.steps = Quantization.steps(quality, component.table == 1);
      component.hold(frame.unitsDown, budget);
      quantizers.add(new BlockQuantizer(component));
    }
    Analysis analysis = new Analysis(raster, frame, budget);
    for (int unitRow = 0; unitRow < frame.unitsDown; unitRow++) {
      budget.checkpoint();
      analysis.fillStrips(unitRow);
      for (int i = 0; i < quantizers.size(); i++) {
        quantizers.get(i).take(analysis.strips[i], unitRow);
      }
    }
    return frame;
  }

  private static Frame layOut(Raster raster, int lumaBlocks) {
    List<Frame.Sampling> samplings = new ArrayList<>();
    for (int id = 1; id <= raster.channels(); id++) {
      boolean chroma = id == 2 || id == 3;
      int blocks = chroma ? 1 : lumaBlocks;
      samplings.add(new Frame.Sampling(id, blocks, blocks, chroma ? 1 : 0));
    }
    Frame frame = new Frame(raster.width(), raster.height(), samplings);
    frame.isJfif = raster.channels() < 4;
    frame.adobeTransform = frame.isJfif ? -1 : YCCK;
    return frame;
  }

  private void fillStrips(int unitRow) {
    int channels = raster.channels();
    int rows = 8 * frame.unitHeight;
    for (int y = 0; y < rows; y++) {
      int rowBytes = raster.rowBytes();
      int from = Math.min(unitRow * rows + y, raster.height() - 1) * rowBytes;
      System.arraycopy(raster.samples(), from, row, 0, rowBytes);
      for (int at = rowBytes; at < row.length; at++) {
        row[at] = row[at - channels];
      }
      if (channels != 3) {
        copyLastChannel(strips[channels - 1], y * paddedWidth);
      }
      if (channels >= 3) {
        convert(y, frame.unitWidth - 1);
      }
    }
  }

  private void copyLastChannel(int[] strip, int to) {
    int channels = raster.channels();
    for (int at = channels - 1; at < row.length; at += channels) {
      strip[to++] = ((row[at] & 0xff) << FRACTION_BITS) - MID_GRAY;
    }
  }

  /**
   * Chroma is blue and red less luma, so it is summed as that and scaled once for each sample.
   *
   * @param halving 1 if a chroma sample covers two pixels each way, else 0
   */
  private void convert(int y, int halving) {
    byte[] in = row;
    int[] lumas = strips[0];
    int[] blues = strips[1];
    int[] reds = strips[2];
    int channels = raster.channels();
    int flip = channels == 4 ? 0xff : 0;
    int kept = -(y & halving);
    int shift = 14 + 2 * halving;
    int half = 1 << (shift - 1);
    int lumaAt = y * paddedWidth;
    int chromaAt = (y >> halving) * (paddedWidth >> halving);
    for (int at = 0; at < in.length; chromaAt++) {
      int blueSum = 0;
      int redSum = 0;
      for (int i = 0; i <= halving; i++, at += channels) {
        int red = (in[at] & 0xff) ^ flip;
        int green = (in[at + 1] & 0xff) ^ flip;
        int blue = (in[at + 2] & 0xff) ^ flip;
        int luma = (19_595 * red + 38_470 * green + 7_471 * blue) >> (16 - FRACTION_BITS);
        lumas[lumaAt++] = luma - MID_GRAY;
        blueSum += (blue << FRACTION_BITS) - luma;
        redSum += (red << FRACTION_BITS) - luma;
      }
      blues[chromaAt] = (blues[chromaAt] & kept) + ((blueSum * 9_246 + half) >> shift);
      reds[chromaAt] = (reds[chromaAt] & kept) + ((redSum * 11_686 + half) >> shift);
    }
  }
}
