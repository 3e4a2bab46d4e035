package io.pdfworks.engine.image.jpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.image.UnreadableImageException;
import java.util.Arrays;

/** The body of a marker segment. */
final class Segment {
  private final byte[] data;
  private final int end;
  private int at;

  /** Starts at the two bytes that give its length. */
  Segment(byte[] data, int start) {
    this.data = data;
    at = start + 2;
    int length = at > data.length ? 2 : ((data[start] & 0xff) << 8) | (data[start + 1] & 0xff);
    end = start + Math.max(2, length);
    if (end > data.length) {
      throw UnreadableImageException.corrupt("is cut off");
    }
  }

  int end() {
    return end;
  }

  int remaining() {
    return end - at;
  }

  int nextByte() {
    if (at >= end) {
      throw damaged();
    }
    return data[at++] & 0xff;
  }

  int nextShort() {
    return (nextByte() << 8) | nextByte();
  }

  byte[] nextBytes(int count) {
    if (count > remaining()) {
      throw damaged();
    }
    at += count;
    return Arrays.copyOfRange(data, at - count, at);
  }

  boolean continuesWith(String name) {
    return remaining() >= name.length()
        && new String(nextBytes(name.length()), ISO_8859_1).equals(name);
  }

  static UnreadableImageException damaged() {
    return UnreadableImageException.corrupt("has a damaged JPEG header");
  }
}
