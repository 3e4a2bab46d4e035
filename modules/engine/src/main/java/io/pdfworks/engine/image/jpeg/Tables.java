package io.pdfworks.engine.image.jpeg;

import org.jspecify.annotations.Nullable;

/** The tables in force. A file may define one anew between scans. */
final class Tables {
  private final int[] @Nullable [] steps = new int[4][];
  private final @Nullable HuffmanTable[] codes = new HuffmanTable[8];

  void readQuantization(Segment segment) {
    while (segment.remaining() > 64) {
      int name = segment.nextByte();
      int[] table = new int[64];
      for (int k = 0; k < 64; k++) {
        table[k] = name >= 0x10 ? segment.nextShort() : segment.nextByte();
      }
      steps[name & 3] = table;
    }
  }

  void readHuffman(Segment segment) {
    while (segment.remaining() > HuffmanTable.LONGEST) {
      int name = segment.nextByte();
      byte[] counts = segment.nextBytes(HuffmanTable.LONGEST);
      int symbols = 0;
      for (byte count : counts) {
        symbols += count & 0xff;
      }
      codes[slot(name >= 0x10, name)] = new HuffmanTable(counts, segment.nextBytes(symbols));
    }
  }

  int[] steps(int name) {
    int[] table = steps[name & 3];
    if (table == null) {
      throw Segment.damaged();
    }
    return table;
  }

  /** Frames taken from a video leave their tables out, and mean the standard's examples. */
  HuffmanTable codes(boolean ac, int name) {
    HuffmanTable table = codes[slot(ac, name)];
    return table != null ? table : HuffmanTable.example(ac, (name & 3) > 0);
  }

  private static int slot(boolean ac, int name) {
    return (ac ? 4 : 0) + (name & 3);
  }
}
