package io.pdfworks.engine.image.jpeg;

import java.util.Arrays;

/** Reads one scan into its components' coefficients, a row of units at a time. */
final class ScanDecoder {
  private final Frame frame;
  private final Scan scan;
  private final HuffmanTable[] dcTables;
  private final HuffmanTable[] acTables;
  private final int restartInterval;
  private final EntropyReader in;
  private final int[] previousDc = new int[4];
  private int unitsSinceRestart;

  /** How many more blocks have no new coefficient in this band. */
  private int emptyBlocks;

  ScanDecoder(
      Frame frame,
      Scan scan,
      HuffmanTable[] dcTables,
      HuffmanTable[] acTables,
      int restartInterval,
      EntropyReader in) {
    this.frame = frame;
    this.scan = scan;
    this.dcTables = dcTables;
    this.acTables = acTables;
    this.restartInterval = restartInterval;
    this.in = in;
  }

  Scan scan() {
    return scan;
  }

  int position() {
    return in.position();
  }

  void readRow(int unitRow) {
    Scan.Slot[] slots = scan.slots(unitRow);
    for (int unit = 0, units = scan.unitsAcross(frame); unit < units; unit++) {
      if (restartInterval > 0 && unitsSinceRestart++ == restartInterval) {
        in.restart();
        Arrays.fill(previousDc, 0);
        emptyBlocks = 0;
        unitsSinceRestart = 1;
      }
      for (Scan.Slot slot : slots) {
        readBlock(slot.index(), slot.component(), slot.blockIn(unit));
      }
    }
    in.requireNoOverrun();
  }

  private void readBlock(int index, Component component, int block) {
    short[] coefficients = component.coefficients;
    int start = block << 6;
    if (scan.first() > 0) {
      int known = component.lasts[block];
      int last =
          scan.refines() ? refineBand(coefficients, start, known) : readBand(coefficients, start);
      component.lasts[block] = (byte) Math.max(known, last);
    } else if (scan.refines()) {
      coefficients[start] |= (short) (in.bits(1) << scan.shift());
    } else {
      previousDc[index] += in.signed(in.symbol(dcTables[index]) & 15);
      coefficients[start] = (short) (previousDc[index] << scan.shift());
      if (scan.last() > 0) {
        component.lasts[block] = (byte) in.readSequential(acTables[index], coefficients, start);
      }
    }
  }

  /** Gives the index of the last coefficient that it set. */
  private int readBand(short[] coefficients, int start) {
    int last = 0;
    for (int k = scan.first(); emptyBlocks == 0 && k <= scan.last(); k++) {
      int symbol = in.symbol(acTables[0]);
      int run = symbol >> 4;
      k += run;
      if ((symbol & 15) != 0) {
        if (k > 63) {
          throw in.damaged();
        }
        coefficients[start + k] = (short) (in.signed(symbol & 15) << scan.shift());
        last = k;
      } else if (run < 15) {
        emptyBlocks = (1 << run) + in.bits(run);
      }
    }
    emptyBlocks = Math.max(0, emptyBlocks - 1);
    return last;
  }

  private int refineBand(short[] coefficients, int start, int known) {
    int last = 0;
    int k = scan.first();
    while (emptyBlocks == 0 && k <= scan.last()) {
      int symbol = in.symbol(acTables[0]);
      int run = symbol >> 4;
      if ((symbol & 15) == 0 && run < 15) {
        emptyBlocks = (1 << run) + in.bits(run);
        break;
      }
      int value = (symbol & 15) == 0 ? 0 : (2 * in.bits(1) - 1) << scan.shift();
      k = correct(coefficients, start, k, scan.last(), run);
      if (value != 0) {
        if (k > 63) {
          throw in.damaged();
        }
        coefficients[start + k] = (short) value;
        last = k;
      }
      k++;
    }
    if (emptyBlocks > 0) {
      correct(coefficients, start, k, Math.min(known, scan.last()), 64);
      emptyBlocks--;
    }
    return last;
  }

  /** Passes so many zeros, adding a bit to each other coefficient, and stops at the next zero. */
  private int correct(short[] coefficients, int start, int from, int to, int zeros) {
    int bit = 1 << scan.shift();
    int k = from;
    for (; k <= to; k++) {
      int value = coefficients[start + k];
      if (value != 0) {
        int added = (in.bits(1) << scan.shift()) & ~value & bit;
        coefficients[start + k] = (short) (value + added * ((value >> 31) | 1));
      } else if (zeros-- == 0) {
        break;
      }
    }
    return k;
  }
}
