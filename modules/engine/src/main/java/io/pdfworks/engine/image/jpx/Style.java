package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.UnreadableImageException;

/**
 * How a component is split up and its blocks are coded (A.6.1). Sizes are powers of two.
 *
 * @param precincts for each resolution, the height's bits above the width's; or none
 */
@SuppressWarnings("ArrayRecordComponent")
record Style(
    int levels,
    int blockWidthBits,
    int blockHeightBits,
    int flags,
    boolean isReversible,
    int[] precincts) {
  static final int RESETS_CONTEXTS = 2;
  static final int STRIPES_LOOK_ONLY_UP = 8;
  static final int MARKS_PLANES = 32;
  static final int MOST_BLOCK_BITS = 12;
  private static final int BYPASSES = 1;
  private static final int ENDS_EACH_PASS = 4;
  private static final int KNOWN_FLAGS = 63;
  private static final int FIRST_RAW_PASS = 10;
  private static final int MOST_LEVELS = 32;
  private static final int WHOLE_PRECINCT_BITS = 15;

  /** A block's passes go round in this order. */
  enum Pass {
    CLEANUP,
    SIGNIFICANCE,
    REFINEMENT;

    private static final Pass[] ALL = values();

    static Pass at(int index) {
      return ALL[index % ALL.length];
    }
  }

  static Style read(int given, Cursor in) {
    int levels = in.nextByte();
    int widthBits = in.nextByte() + 2;
    int heightBits = in.nextByte() + 2;
    int flags = in.nextByte();
    int wavelet = in.nextByte();
    if (levels > MOST_LEVELS || widthBits + heightBits > MOST_BLOCK_BITS) {
      throw Cursor.damaged();
    }
    if (flags > KNOWN_FLAGS || wavelet > 1) {
      throw extended();
    }
    int[] precincts = new int[(given & 1) == 0 ? 0 : levels + 1];
    for (int level = 0; level < precincts.length; level++) {
      precincts[level] = in.nextByte();
      if (level > 0 && (precincts[level] < 16 || (precincts[level] & 15) == 0)) {
        throw Cursor.damaged();
      }
    }
    return new Style(levels, widthBits, heightBits, flags, wavelet == 1, precincts);
  }

  static UnreadableImageException extended() {
    return UnreadableImageException.unsupported("is in an extended kind of JPEG 2000");
  }

  int precinctWidthBits(int level) {
    return precincts.length == 0 ? WHOLE_PRECINCT_BITS : precincts[level] & 15;
  }

  int precinctHeightBits(int level) {
    return precincts.length == 0 ? WHOLE_PRECINCT_BITS : precincts[level] >> 4;
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  /** Whether the pass's bits are stored as they are, without the arithmetic coder (D.6). */
  boolean isRaw(int pass) {
    return has(BYPASSES) && pass >= FIRST_RAW_PASS && Pass.at(pass) != Pass.CLEANUP;
  }

  boolean startsSegment(int pass) {
    return pass == 0 || has(ENDS_EACH_PASS) || isRaw(pass) != isRaw(pass - 1);
  }
}
