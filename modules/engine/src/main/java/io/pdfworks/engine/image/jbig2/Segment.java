package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.UnreadableImageException;
import java.util.ArrayList;
import java.util.List;

/**
 * A segment's header, and its data (7.2).
 *
 * @param rows the true height of a region whose length was not known beforehand, else -1
 */
record Segment(int number, int type, List<Integer> referred, Input body, int rows) {
  private static final int UNKNOWN_LENGTH = -1;
  private static final int LONG_COUNT = 7;
  private static final int MOST_REFERRED = 1 << 16;
  private static final int REGION_HEADER_BYTES = 17;

  /** A line break may be left at the end of a stream. */
  static boolean followsIn(Input in) {
    int start = in.align();
    return in.end - start > 2 || (start < in.end && in.data[start] == 0);
  }

  static Segment read(Input in) {
    int number = in.read(32);
    in.flag();
    boolean longPageNumber = in.flag();
    int type = in.read(6);
    List<Integer> referred = readReferred(in, number <= 256 ? 8 : number <= 65_536 ? 16 : 32);
    in.read(longPageNumber ? 32 : 8);
    int length = in.read(32);
    if (length != UNKNOWN_LENGTH) {
      return new Segment(number, type, referred, in.take(length), -1);
    }
    Input body = in.take(lengthToEndMark(in));
    return new Segment(number, type, referred, body, in.read(32));
  }

  private static List<Integer> readReferred(Input in, int numberBits) {
    int count = in.read(3);
    if (count == LONG_COUNT) {
      count = in.read(29);
      in.take((count + 8) / 8);
    }
    if (count > MOST_REFERRED) {
      throw Jbig2.damaged();
    }
    in.align();
    List<Integer> referred = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      referred.add(in.read(numberBits));
    }
    return referred;
  }

  private static int lengthToEndMark(Input in) {
    int start = in.align();
    int flags = start + REGION_HEADER_BYTES;
    for (int at = flags + 2; at < in.end; at++) {
      int mark = (in.data[flags] & 1) == 1 ? 0 : 0xffac;
      if ((((in.data[at - 1] & 0xff) << 8) | (in.data[at] & 0xff)) == mark) {
        return at + 1 - start;
      }
    }
    throw UnreadableImageException.corrupt("is cut off");
  }
}
