package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Syntax;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** A position in a file, or in the decoded bytes of an object stream. */
final class Cursor {
  private static final byte[] NOTHING = {};

  /** No more of them can overflow an int. */
  private static final int SHORT_DIGITS = 9;

  private final @Nullable InputFile file;
  private final long limit;
  private byte[] window;
  private long windowStart;
  private int at;
  private int end;

  Cursor(InputFile file, long position) {
    this(file, position, file.length());
  }

  /** Reads as if the file ended at the limit. */
  Cursor(InputFile file, long position, long limit) {
    this.file = file;
    this.limit = limit;
    this.window = NOTHING;
    this.windowStart = position;
  }

  Cursor(byte[] bytes, int position, int limit) {
    this.file = null;
    this.limit = limit;
    this.window = bytes;
    this.at = position;
    this.end = limit;
  }

  /** The next byte, or -1 at the end. */
  int peek() {
    return at < end || fill() ? window[at] & 0xff : -1;
  }

  int next() {
    return at < end || fill() ? window[at++] & 0xff : -1;
  }

  long position() {
    return windowStart + at;
  }

  void seek(long position) {
    if (file == null || (position >= windowStart && position < windowStart + end)) {
      at = (int) (position - windowStart);
    } else {
      windowStart = position;
      at = 0;
      end = 0;
    }
  }

  /** Takes a whole number if that is quick: it is short, well formed and at hand. Else -1. */
  int shortNumber() {
    byte[] bytes = window;
    int value = 0;
    for (int i = at, stop = Math.min(end, at + SHORT_DIGITS + 1); i < stop; i++) {
      int c = bytes[i];
      if (!Syntax.isDigit(c)) {
        if (i == at || c == '.' || c == '-') {
          break;
        }
        at = i;
        return value;
      }
      value = value * 10 + (c - '0');
    }
    return -1;
  }

  /** Takes a name if that is quick: it has no escapes and is at hand. */
  @Nullable COSName plainName(ReadContext context) {
    byte[] bytes = window;
    for (int start = at, i = start; i < end && bytes[i] != '#'; i++) {
      if (!Syntax.isRegular(bytes[i] & 0xff)) {
        at = i;
        return context.name(bytes, start, i);
      }
    }
    return null;
  }

  boolean take(char ascii) {
    boolean comesNext = peek() == ascii;
    at += comesNext ? 1 : 0;
    return comesNext;
  }

  /** Steps over the text if it comes next. */
  boolean take(String ascii) {
    long start = position();
    for (int i = 0, length = ascii.length(); i < length; i++) {
      if (next() != ascii.charAt(i)) {
        seek(start);
        return false;
      }
    }
    return true;
  }

  /** Moves to just after the next place where the text stands; false if there is none. */
  boolean skipPast(String ascii) {
    int first = ascii.charAt(0);
    for (int c = peek(); c >= 0; c = peek()) {
      if (c == first && take(ascii)) {
        return true;
      }
      at++;
    }
    return false;
  }

  private boolean fill() {
    long position = position();
    if (file == null || position < 0 || position >= limit) {
      return false;
    }
    file.context().progress.checkpoint();
    long index = position / ReadContext.BLOCK_BYTES;
    window = file.context().block(file, index);
    windowStart = index * ReadContext.BLOCK_BYTES;
    at = (int) (position - windowStart);
    end = (int) Math.min(window.length, limit - windowStart);
    return true;
  }
}
