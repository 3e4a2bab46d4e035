package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;
import java.util.List;

/** A file held as its coefficients, so that some blocks can change while the rest lose nothing. */
public final class JpegBlocks {
  private final Frame frame;
  private final ImageBudget budget;

  public JpegBlocks(byte[] data, JpegHints hints, ImageBudget budget) {
    this.budget = budget;
    frame = new Decoder(data, hints, budget).coefficients();
  }

  public List<Channel> channels() {
    return frame.components.stream().map(component -> new Channel(frame, component)).toList();
  }

  /** With no metadata, and nothing in the blocks that only fill the last units. */
  public byte[] write() {
    channels().forEach(Channel::clearFilling);
    return Writer.write(frame, ScanPlan.quick(frame, budget));
  }

  /** Luma, a chroma or an ink. Its blocks are given row by row, not in zigzag order. */
  public static final class Channel {
    private final Frame frame;
    private final Component component;

    private Channel(Frame frame, Component component) {
      this.frame = frame;
      this.component = component;
    }

    /** How many samples span the image. If it is subsampled, the last may count in part. */
    public double width() {
      return (double) frame.width * component.across / frame.unitWidth;
    }

    public double height() {
      return (double) frame.height * component.down / frame.unitHeight;
    }

    public int[] steps() {
      int[] steps = new int[64];
      for (int k = 0; k < 64; k++) {
        steps[Quantization.ZIGZAG[k]] = component.steps[k];
      }
      return steps;
    }

    public int[] block(int column, int row) {
      int start = (component.firstBlockOf(row) + column) << 6;
      int[] coefficients = new int[64];
      for (int k = 0; k < 64; k++) {
        coefficients[Quantization.ZIGZAG[k]] = component.coefficients[start + k];
      }
      return coefficients;
    }

    public void setBlock(int column, int row, int[] coefficients) {
      int block = component.firstBlockOf(row) + column;
      component.lasts[block] = 0;
      for (int k = 0; k < 64; k++) {
        int value = coefficients[Quantization.ZIGZAG[k]];
        component.coefficients[(block << 6) + k] = (short) value;
        if (value != 0) {
          component.lasts[block] = (byte) k;
        }
      }
    }

    /** Encoders fill them with copies of the image's edge. */
    private void clearFilling() {
      int columns = Frame.divideUp(component.width, 8);
      int rows = Frame.divideUp(component.height, 8);
      int[] empty = new int[64];
      for (int row = 0; row < frame.unitsDown * component.down; row++) {
        for (int column = row < rows ? columns : 0; column < component.blocksInRow; column++) {
          setBlock(column, row, empty);
        }
      }
    }
  }
}
