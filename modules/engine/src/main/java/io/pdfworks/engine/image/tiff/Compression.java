package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.UnreadableImageException;

/** How a TIFF's tiles are encoded. */
enum Compression {
  NONE,
  FAX_RUNS,
  FAX_GROUP_3,
  FAX_GROUP_4,
  LZW,
  /** Withdrawn long ago, yet some copiers still write it. */
  OLD_JPEG,
  JPEG,
  DEFLATE,
  PACK_BITS;

  static Compression of(Directory directory) {
    int number = directory.get(Tag.COMPRESSION, 1);
    return switch (number) {
      case 1 -> NONE;
      case 2 -> FAX_RUNS;
      case 3 -> FAX_GROUP_3;
      case 4 -> FAX_GROUP_4;
      case 5 -> LZW;
      case 6 -> OLD_JPEG;
      case 7 -> JPEG;
      case 8, 32_946 -> DEFLATE;
      case 32_773 -> PACK_BITS;
      default ->
          throw UnreadableImageException.unsupported(
              "uses a rare kind of TIFF compression (number " + number + ")");
    };
  }

  boolean isFax() {
    return this == FAX_RUNS || this == FAX_GROUP_3 || this == FAX_GROUP_4;
  }
}
