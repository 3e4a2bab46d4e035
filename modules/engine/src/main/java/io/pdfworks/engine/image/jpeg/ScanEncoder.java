package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import java.util.List;

/** Codes one scan. It walks the blocks once to fit its codes, and again if it is written. */
final class ScanEncoder {
  private static final int SIXTEEN_ZEROS = 0xf0;
  private static final int LONGEST_EMPTY_RUN = 0x7fff;
  private static final int MOST_WAITING_BITS = 1000;
  private static final int HEADER_BYTES = 16;

  private final Frame frame;
  private final Scan scan;
  private final ImageBudget budget;

  /** The first component has codes of its own and the rest share theirs, as baseline allows. */
  final HuffmanCode[] dcCodes = {new HuffmanCode(), new HuffmanCode()};

  final HuffmanCode[] acCodes = {new HuffmanCode(), new HuffmanCode()};

  private final long size;
  private EntropyWriter out = new EntropyWriter(null);
  private int emptyBlocks;

  /** A refinement's corrections, which follow the next symbol. */
  private final byte[] waiting = new byte[MOST_WAITING_BITS + 64];

  private int waitingCount;

  ScanEncoder(Frame frame, Scan scan, ImageBudget budget) {
    this.frame = frame;
    this.scan = scan;
    this.budget = budget;
    walk();
    long bits = out.plainBits();
    for (HuffmanCode code : List.of(dcCodes[0], dcCodes[1], acCodes[0], acCodes[1])) {
      code.build();
      bits += code.bits();
    }
    size = HEADER_BYTES + bits / 8;
  }

  Scan scan() {
    return scan;
  }

  /** In bytes, near enough. */
  long size() {
    return size;
  }

  static int codesOf(int indexInScan) {
    return indexInScan == 0 ? 0 : 1;
  }

  void writeTo(Bytes file) {
    out = new EntropyWriter(file);
    walk();
    out.finish();
  }

  private void walk() {
    int[] previousDc = new int[4];
    for (int row = 0; row < scan.unitsDown(frame); row++) {
      budget.checkpoint();
      walkRow(scan.slots(row), previousDc);
    }
    endEmptyRun(acCodes[0]);
  }

  private void walkRow(Scan.Slot[] slots, int[] previousDc) {
    for (int unit = 0, units = scan.unitsAcross(frame); unit < units; unit++) {
      for (Scan.Slot slot : slots) {
        int block = slot.blockIn(unit);
        short[] coefficients = slot.component().coefficients;
        int codes = codesOf(slot.index());
        if (scan.first() == 0) {
          int dc = coefficients[block << 6];
          putValue(dcCodes[codes], 0, dc - previousDc[slot.index()]);
          previousDc[slot.index()] = dc;
        }
        int end = (block << 6) + Math.min(slot.component().lasts[block], scan.last());
        if (scan.refines()) {
          refineBand(acCodes[codes], coefficients, block << 6, end);
        } else if (scan.last() > 0) {
          putBand(acCodes[codes], coefficients, block << 6, end);
        }
      }
    }
  }

  private void putBand(HuffmanCode code, short[] coefficients, int start, int end) {
    int shift = scan.shift();
    int towardZero = (1 << shift) - 1;
    int next = start + Math.max(1, scan.first());
    for (int at = next; at <= end; at++) {
      int value = coefficients[at];
      value = (value + ((value >> 31) & towardZero)) >> shift;
      if (value != 0) {
        if (emptyBlocks > 0) {
          endEmptyRun(code);
        }
        int zeros = at - next;
        for (; zeros > 15; zeros -= 16) {
          out.put(code, SIXTEEN_ZEROS, 0, 0);
        }
        putValue(code, zeros, value);
        next = at + 1;
      }
    }
    if (next <= start + scan.last() && (++emptyBlocks == LONGEST_EMPTY_RUN || scan.first() == 0)) {
      endEmptyRun(code);
    }
  }

  private void refineBand(HuffmanCode code, short[] coefficients, int start, int end) {
    int lastNew = end;
    while (lastNew >= start + scan.first()
        && Math.abs(coefficients[lastNew]) >> scan.shift() != 1) {
      lastNew--;
    }
    if (lastNew >= start + scan.first()) {
      endEmptyRun(code);
    }
    for (int at = start + scan.first(), zeros = 0; at <= end; at++) {
      int magnitude = Math.abs(coefficients[at]) >> scan.shift();
      if (magnitude == 0) {
        zeros++;
        continue;
      }
      for (; zeros > 15 && at <= lastNew; zeros -= 16) {
        out.put(code, SIXTEEN_ZEROS, 0, 0);
        putWaiting();
      }
      if (magnitude > 1) {
        waiting[waitingCount++] = (byte) (magnitude & 1);
      } else {
        out.put(code, (zeros << 4) | 1, coefficients[at] > 0 ? 1 : 0, 1);
        putWaiting();
        zeros = 0;
      }
    }
    if (lastNew < start + scan.last()
        && (++emptyBlocks == LONGEST_EMPTY_RUN || waitingCount > MOST_WAITING_BITS)) {
      endEmptyRun(code);
    }
  }

  private void putValue(HuffmanCode code, int zeros, int value) {
    int sign = value >> 31;
    int bits = 32 - Integer.numberOfLeadingZeros((value ^ sign) - sign);
    if (bits > 15) {
      throw UnreadableImageException.corrupt("has damaged JPEG data");
    }
    out.put(code, (zeros << 4) | bits, value + sign, bits);
  }

  private void endEmptyRun(HuffmanCode code) {
    if (emptyBlocks > 0) {
      int bits = 31 - Integer.numberOfLeadingZeros(emptyBlocks);
      out.put(code, bits << 4, emptyBlocks, bits);
      emptyBlocks = 0;
      putWaiting();
    }
  }

  private void putWaiting() {
    for (int i = 0; i < waitingCount; i++) {
      out.putBit(waiting[i]);
    }
    waitingCount = 0;
  }
}
