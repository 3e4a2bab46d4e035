package io.pdfworks.engine.segment;

import io.pdfworks.engine.Host;

/** The tokens of cl100k. The file has each as its length and its bytes, in the order of rank. */
final class Vocabulary {
  static final int NONE = -1;

  /** Over twice the number of tokens. */
  private static final int SLOTS = 1 << 18;

  private final byte[] file;

  /** One more than a token's place in the file, which orders tokens as their ranks do. */
  private final int[] slots = new int[SLOTS];

  Vocabulary(Host host) {
    file = host.resource("text/cl100k.bin");
    for (int at = 1; at < file.length; at += 1 + lengthAt(at)) {
      int slot = slotOf(file, at, at + lengthAt(at));
      while (slots[slot] != 0) {
        slot = (slot + 1) % SLOTS;
      }
      slots[slot] = at;
    }
  }

  /** Lower for a token that is merged sooner. */
  int rankOf(byte[] bytes, int from, int to) {
    for (int slot = slotOf(bytes, from, to); slots[slot] != 0; slot = (slot + 1) % SLOTS) {
      if (lengthAt(slots[slot]) == to - from && holds(slots[slot], bytes, from, to)) {
        return slots[slot];
      }
    }
    return NONE;
  }

  private boolean holds(int place, byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (file[place + at - from] != bytes[at]) {
        return false;
      }
    }
    return true;
  }

  private int lengthAt(int place) {
    return file[place - 1] & 0xff;
  }

  private static int slotOf(byte[] bytes, int from, int to) {
    int hash = 0;
    for (int at = from; at < to; at++) {
      hash = (hash + bytes[at] + 1) * 0x9e3779b1;
    }
    return (hash >>> 14) % SLOTS;
  }
}
