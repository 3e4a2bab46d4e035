package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.MqDecoder;

/** The MQ coder, and the numbers that JBIG2 spells with it (annex A). */
final class ArithmeticDecoder extends MqDecoder {
  /** For each length of a number's prefix, how many bits follow and what is added (A.2). */
  private static final int[] NUMBER_BITS = {2, 4, 6, 8, 12, 32};

  private static final int[] NUMBER_STARTS = {0, 4, 20, 84, 340, 4436};

  /** Reads what is left of the input. */
  ArithmeticDecoder(Input in) {
    super(in.data, in.align(), in.end);
  }

  /** Numbers of one kind, which share their contexts. */
  NumberReader numbers() {
    byte[] contexts = new byte[512];
    return () -> number(contexts);
  }

  NumberReader symbolIds(int length) {
    byte[] contexts = new byte[1 << length];
    return () -> {
      int path = 1;
      while (path < contexts.length) {
        path = (path << 1) | bit(contexts, path);
      }
      return path - contexts.length;
    };
  }

  private int number(byte[] contexts) {
    int sign = bit(contexts, 1);
    int path = 2 | sign;
    int range = 0;
    for (; range < NUMBER_BITS.length - 1; range++) {
      path = (path << 1) | bit(contexts, path);
      if ((path & 1) == 0) {
        break;
      }
    }
    int value = 0;
    for (int i = 0; i < NUMBER_BITS[range]; i++) {
      int bit = bit(contexts, path);
      path = (((path << 1) | bit) & 0x1ff) | (path & 0x100);
      value = (value << 1) | bit;
    }
    value += NUMBER_STARTS[range];
    return sign == 0 ? value : value == 0 ? NumberReader.OUT_OF_BAND : -value;
  }
}
