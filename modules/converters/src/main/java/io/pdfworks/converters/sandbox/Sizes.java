package io.pdfworks.converters.sandbox;

/** Limits as messages name them. */
final class Sizes {
  private Sizes() {}

  static String inWords(long bytes) {
    if (bytes % (1 << 30) == 0) {
      return (bytes >> 30) + " GB";
    }
    return bytes >= 1 << 20 ? (bytes >> 20) + " MB" : Math.ceilDiv(bytes, 1024) + " KB";
  }
}
