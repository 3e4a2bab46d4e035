package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.font.ToUnicode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts strings into codes, and maps those to CIDs or, as a font's ToUnicode, to text. */
public final class CMap {
  static final int LONGEST_CODE = 4;

  /** The codes of one length whose every byte lies between those of the two bounds. */
  private static final class Space {
    final byte[] low;
    final byte[] high;

    Space(byte[] low, byte[] high) {
      this.low = low;
      this.high = high;
    }

    int bytesMatched(byte[] shown, int offset) {
      int at = 0;
      while (at < low.length
          && offset + at < shown.length
          && (shown[offset + at] & 0xff) >= (low[at] & 0xff)
          && (shown[offset + at] & 0xff) <= (high[at] & 0xff)) {
        at++;
      }
      return at;
    }
  }

  /** The text of a range's first code. Its last character counts up from there. */
  private record Run(long first, String text) {}

  /** The format allows a hundred. */
  private static final int MOST_SPACES = 256;

  private final List<Space> spaces = new ArrayList<>();
  private final Ranges<Long> cidOffsets = new Ranges<>();
  private final Ranges<Run> texts = new Ranges<>();
  private @Nullable CMap parent;
  private int lengthOfFirstCode = 2;
  private boolean hasCids;
  boolean vertical;

  /** Such as {@code Japan1}; empty where it does not say. */
  String ordering = "";

  CMap() {}

  static CMap identity(boolean vertical) {
    CMap map = new CMap();
    map.addSpace(new byte[2], new byte[] {-1, -1});
    map.addCids(2, 0, 0xffff, 0);
    map.vertical = vertical;
    return map;
  }

  /** As it is stated, usable or not. Viewers pay no heed to a code's length here. */
  public @Nullable String textOf(int code) {
    long number = code & 0xffff_ffffL;
    Run run = texts.get(number);
    if (run == null) {
      return parent == null ? null : parent.textOf(code);
    }
    if (run.text.isEmpty()) {
      return "";
    }
    int last = run.text.length() - 1;
    return run.text.substring(0, last) + (char) (run.text.charAt(last) + number - run.first);
  }

  /** How many codes it gives a text for itself, without the CMap that it builds on. */
  public long textCount() {
    return texts.size();
  }

  /** 0, the missing glyph, for a code that is not mapped. */
  int cidOf(int code, int length) {
    long key = key(length, code & 0xffff_ffffL);
    Long offset = cidOffsets.get(key);
    if (offset == null) {
      return parent == null ? 0 : parent.cidOf(code, length);
    }
    return (int) (key + offset);
  }

  boolean mapsCids() {
    return hasCids || (parent != null && parent.mapsCids());
  }

  /** A code that fits no space is as long as those of the space that it follows furthest. */
  int lengthAt(byte[] shown, int offset) {
    int length = lengthOfFirstCode;
    int furthest = -1;
    for (int index = 0; index < spaces.size(); index++) {
      Space space = spaces.get(index);
      int matched = space.bytesMatched(shown, offset);
      if (matched == space.low.length) {
        return matched;
      }
      if (matched > furthest || (matched == furthest && space.low.length < length)) {
        furthest = matched;
        length = space.low.length;
      }
    }
    return Math.min(length, shown.length - offset);
  }

  ToUnicode emptyToUnicode() {
    ToUnicode empty = new ToUnicode();
    spaces.forEach(space ->
        empty.addSpace(space.low.length, (int) valueOf(space.low), (int) valueOf(space.high)));
    return spaces.isEmpty() ? empty.addSpace(lengthOfFirstCode, 0, -1) : empty;
  }

  static long valueOf(byte[] code) {
    long value = 0;
    for (byte b : code) {
      value = ((value << 8) | (b & 0xff)) & 0xffff_ffffL;
    }
    return value;
  }

  void buildOn(CMap other) {
    parent = other;
    ordering = other.ordering;
    other.spaces.forEach(space -> addSpace(space.low, space.high));
  }

  void addSpace(byte[] low, byte[] high) {
    if (low.length == high.length
        && low.length > 0
        && low.length <= LONGEST_CODE
        && spaces.size() < MOST_SPACES) {
      spaces.add(new Space(low, high));
    }
  }

  void addCids(int length, long first, long last, int cid) {
    lengthOfFirstCode = hasCids ? lengthOfFirstCode : length;
    hasCids = true;
    cidOffsets.put(key(length, first), key(length, last), cid - key(length, first));
  }

  void addTexts(long first, long last, String text) {
    texts.put(first, last, new Run(first, text));
  }

  private static long key(int length, long code) {
    return ((long) length << 32) | code;
  }
}
