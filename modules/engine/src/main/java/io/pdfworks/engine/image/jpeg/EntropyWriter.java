package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.cos.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes a scan's symbols and bits, and either writes or only counts them. */
final class EntropyWriter {
  private final @Nullable Bytes out;
  private long buffer;
  private int count;
  private long plainBits;

  /** Counts where there is nowhere to write. */
  EntropyWriter(@Nullable Bytes out) {
    this.out = out;
  }

  /** The bits that were counted beside the symbols. */
  long plainBits() {
    return plainBits;
  }

  /** A symbol, then the low bits of a value. */
  void put(HuffmanCode code, int symbol, int value, int size) {
    if (out == null) {
      code.counts[symbol]++;
      plainBits += size;
    } else {
      int entry = code.entries[symbol];
      append(out, ((entry >> 5) << size) | (value & ((1 << size) - 1)), (entry & 31) + size);
    }
  }

  void putBit(int bit) {
    if (out == null) {
      plainBits++;
    } else {
      append(out, bit, 1);
    }
  }

  /** Fills the last byte with ones. */
  void finish() {
    if (out != null) {
      append(out, 0x7f, 7);
      for (; count >= 8; count -= 8) {
        writeStuffed(out, (int) (buffer >> (count - 8)));
      }
    }
  }

  private void append(Bytes to, int bits, int size) {
    buffer = (buffer << size) | bits;
    count += size;
    if (count >= 32) {
      count -= 32;
      writeWord(to, (int) (buffer >> count));
    }
  }

  private static void writeWord(Bytes to, int word) {
    if (EntropyReader.hasByteOfOnes(word)) {
      for (int shift = 24; shift >= 0; shift -= 8) {
        writeStuffed(to, word >> shift);
      }
      return;
    }
    int at = to.reserve(4);
    byte[] array = to.array();
    array[at] = (byte) (word >> 24);
    array[at + 1] = (byte) (word >> 16);
    array[at + 2] = (byte) (word >> 8);
    array[at + 3] = (byte) word;
  }

  private static void writeStuffed(Bytes to, int value) {
    to.write(value);
    if ((value & 0xff) == 0xff) {
      to.write(0);
    }
  }
}
