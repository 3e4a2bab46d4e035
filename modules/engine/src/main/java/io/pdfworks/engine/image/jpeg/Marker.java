package io.pdfworks.engine.image.jpeg;

/** The byte after 0xFF that names a segment. */
final class Marker {
  static final int BASELINE = 0xc0;
  static final int EXTENDED = 0xc1;
  static final int PROGRESSIVE = 0xc2;
  static final int HUFFMAN_TABLES = 0xc4;
  static final int START_OF_IMAGE = 0xd8;
  static final int END_OF_IMAGE = 0xd9;
  static final int START_OF_SCAN = 0xda;
  static final int QUANTIZATION_TABLES = 0xdb;
  static final int NUMBER_OF_LINES = 0xdc;
  static final int RESTART_INTERVAL = 0xdd;
  static final int JFIF = 0xe0;
  static final int ADOBE = 0xee;

  private Marker() {}

  static boolean isRestart(int marker) {
    return (marker & 0xf8) == 0xd0;
  }

  /** The index of the next marker's name, past any stray bytes; the length if there is none. */
  static int find(byte[] data, int from) {
    for (int at = from + 1; at < data.length; at++) {
      if (data[at - 1] == -1 && data[at] != -1 && (data[at] & 0xff) >= BASELINE) {
        return at;
      }
    }
    return data.length;
  }
}
