package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;

/** One channel as blocks of 64 coefficients: all of them, or those of one row of units. */
final class Component {
  final int id;
  final int across;
  final int down;
  final int table;

  /** In samples. */
  final int width;

  final int height;

  /** Counts the blocks that only fill the last unit. */
  final int blocksInRow;

  /** The quantization steps, in zigzag order; empty until the component's first scan. */
  int[] steps = new int[0];

  /** In zigzag order, so that the zeros which end most blocks are never visited. */
  short[] coefficients = new short[0];

  /** For each block, the index of its last coefficient that may be other than zero. */
  byte[] lasts = new byte[0];

  /** A bit for each coefficient that has been read to its full precision. */
  long finished;

  private int rowsHeld = 1;

  Component(Frame frame, Frame.Sampling sampling) {
    id = sampling.id();
    across = sampling.across();
    down = sampling.down();
    table = sampling.table();
    width = Frame.divideUp(frame.width * across, frame.unitWidth);
    height = Frame.divideUp(frame.height * down, frame.unitHeight);
    blocksInRow = frame.unitsAcross * across;
  }

  void hold(int unitRows, ImageBudget budget) {
    rowsHeld = unitRows * down;
    coefficients = budget.allocate(64L * blocksInRow * rowsHeld, short[]::new);
    lasts = budget.allocate((long) blocksInRow * rowsHeld, byte[]::new);
  }

  int firstBlockOf(int blockRow) {
    return (blockRow % rowsHeld) * blocksInRow;
  }
}
