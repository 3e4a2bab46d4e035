package io.pdfworks.engine.deflate;

import com.jcraft.jzlib.Adler32;
import io.pdfworks.engine.cos.Bytes;

/**
 * Finds all matches, takes the cheapest path through them, cuts that into blocks where the
 * statistics change, and takes the path again at each block's own prices.
 */
public final class TightDeflate {
  /** Bounds the memory, at about twenty times this. */
  private static final int STRETCH_BYTES = 256 << 10;

  private static final int STEPS_BETWEEN_CUTS = 1024;
  private static final int REFINEMENTS = 2;
  private static final byte[] ZLIB_HEADER = {0x78, (byte) 0xda};

  private final byte[] data;
  private final Matches matches;
  private final CheapestPath path;
  private final BlockWriter blocks;

  private TightDeflate(Bytes input, BitWriter out) {
    data = input.array();
    matches = new Matches(input, STRETCH_BYTES);
    path = new CheapestPath(data, matches);
    blocks = new BlockWriter(input, path, out);
  }

  /** Gives zlib's format. */
  public static Bytes compress(Bytes input) {
    Bytes out = new Bytes(input.size() / 4 + 64);
    out.write(ZLIB_HEADER);
    BitWriter bits = new BitWriter(out);
    TightDeflate deflate = new TightDeflate(input, bits);
    int at = 0;
    do {
      deflate.stretch(at, Math.min(input.size(), at + STRETCH_BYTES));
      at += STRETCH_BYTES;
    } while (at < input.size());
    bits.padToByte();
    Adler32 checksum = new Adler32();
    checksum.update(input.array(), 0, input.size());
    for (int shift = 24; shift >= 0; shift -= 8) {
      out.write((int) (checksum.getValue() >> shift));
    }
    return out;
  }

  private void stretch(int from, int to) {
    matches.find(from, to);
    path.choose(from, to, Prices.guessed(data, from, to));
    Tally block = new Tally();
    int start = from;
    int end = path.tally(from, to, STEPS_BETWEEN_CUTS, block);
    int blockBits = end < to ? block.bits() : 0;
    while (end < to) {
      Tally next = new Tally();
      int nextEnd = path.tally(end, to, STEPS_BETWEEN_CUTS, next);
      Tally both = block.plus(next);
      int nextBits = next.bits();
      int bothBits = both.bits();
      boolean joins = bothBits <= blockBits + nextBits;
      if (!joins) {
        refineAndWrite(start, end, block);
        start = end;
      }
      block = joins ? both : next;
      blockBits = joins ? bothBits : nextBits;
      end = nextEnd;
    }
    refineAndWrite(start, to, block);
  }

  private void refineAndWrite(int from, int to, Tally first) {
    Tally tally = first;
    for (int round = 0; round < REFINEMENTS; round++) {
      path.choose(from, to, Prices.after(tally));
      tally = new Tally();
      path.tally(from, to, Integer.MAX_VALUE, tally);
    }
    blocks.write(from, to, tally);
  }
}
