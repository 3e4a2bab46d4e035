package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;

/**
 * One component's samples for the latest rows of units, stretched to the image's size on demand.
 */
final class Plane {
  /** Smooth stretching looks at the rows of units above and below. */
  private static final int UNIT_ROWS_HELD = 3;

  private final Component component;
  private final BlockPainter painter;
  private final int side;
  private final int stride;
  private final int rowsHeld;
  private final byte[] samples;
  private final byte[] line;
  private final int width;
  private final int height;

  /** A unit's size in this plane's samples, and in the image's pixels. */
  private final int samplesAcross;

  private final int samplesDown;
  private final int pixelsAcross;
  private final int pixelsDown;

  Plane(Frame frame, Component component, int shrink, ImageBudget budget) {
    this.component = component;
    pixelsAcross = frame.unitWidth * 8 / shrink;
    pixelsDown = frame.unitHeight * 8 / shrink;
    // A subsampled component is shrunk less, which keeps its detail and spares the stretching.
    int fitting = 8;
    while (fitting * component.across > pixelsAcross || fitting * component.down > pixelsDown) {
      fitting /= 2;
    }
    side = fitting;
    samplesAcross = side * component.across;
    samplesDown = side * component.down;
    width = Frame.divideUp(component.width * side, 8);
    height = Frame.divideUp(component.height * side, 8);
    stride = component.blocksInRow * side;
    rowsHeld = UNIT_ROWS_HELD * samplesDown;
    samples = budget.allocate((long) stride * rowsHeld, byte[]::new);
    line = budget.allocate((long) frame.unitsAcross * pixelsAcross, byte[]::new);
    painter = new BlockPainter(component.steps, side);
  }

  /** Leaves the coefficients zero, ready for the next row. */
  void take(int unitRow) {
    short[] coefficients = component.coefficients;
    for (int row = unitRow * component.down; row < (unitRow + 1) * component.down; row++) {
      int block = component.firstBlockOf(row);
      for (int to = startOf(row * side), end = to + stride; to < end; to += side, block++) {
        int last = component.lasts[block];
        painter.paint(coefficients, block << 6, last, samples, to, stride);
        for (int at = block << 6; last > 0; last--) {
          coefficients[++at] = 0;
        }
      }
    }
  }

  /** A row of the image. The next call overwrites it. */
  byte[] line(int y) {
    int row = Math.min(y * samplesDown / pixelsDown, height - 1);
    int neighbour = pixelsDown == 2 * samplesDown ? row + 2 * (y & 1) - 1 : row;
    int near = startOf(row);
    int far = startOf(Math.max(0, Math.min(neighbour, height - 1)));
    if (pixelsAcross == 2 * samplesAcross) {
      widen(near, far);
    } else if (pixelsAcross == samplesAcross && near == far) {
      System.arraycopy(samples, near, line, 0, stride);
    } else {
      for (int x = 0; x < line.length; x++) {
        int column = x * samplesAcross / pixelsAcross;
        line[x] = (byte) ((blend(samples, near + column, far + column) + 2) >> 2);
      }
    }
    return line;
  }

  /** Each pixel takes three parts from the nearer sample and one from the farther. */
  private void widen(int near, int far) {
    byte[] in = samples;
    byte[] out = line;
    int left = blend(in, near, far);
    out[0] = (byte) ((left + 2) >> 2);
    for (int x = 1; x < width; x++) {
      int right = blend(in, near + x, far + x);
      out[2 * x - 1] = (byte) ((3 * left + right + 7) >> 4);
      out[2 * x] = (byte) ((left + 3 * right + 8) >> 4);
      left = right;
    }
    out[2 * width - 1] = (byte) ((left + 2) >> 2);
  }

  private static int blend(byte[] in, int near, int far) {
    return 3 * (in[near] & 0xff) + (in[far] & 0xff);
  }

  private int startOf(int row) {
    return (row % rowsHeld) * stride;
  }
}
