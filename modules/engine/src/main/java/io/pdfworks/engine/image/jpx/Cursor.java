package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.UnreadableImageException;

/** Reads big-endian numbers from a stretch of bytes. */
final class Cursor {
  final byte[] data;
  final int end;
  int at;

  Cursor(byte[] data, int start, int end) {
    this.data = data;
    this.end = end;
    at = start;
  }

  static Cursor of(Bytes bytes) {
    return new Cursor(bytes.array(), 0, bytes.size());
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

  long nextInt() {
    return ((long) nextShort() << 16) | nextShort();
  }

  /** The next two bytes, which stay unread; -1 if there are fewer. */
  int peekShort() {
    return remaining() < 2 ? -1 : ((data[at] & 0xff) << 8) | (data[at + 1] & 0xff);
  }

  /** Passes so many bytes, or all that are left, and gives them. */
  Cursor take(long count) {
    if (count < 0) {
      throw damaged();
    }
    int start = at;
    at += (int) Math.min(count, remaining());
    return new Cursor(data, start, at);
  }

  void appendTo(Bytes bytes) {
    bytes.write(data, at, remaining());
  }

  static UnreadableImageException damaged() {
    return UnreadableImageException.corrupt("has damaged JPEG 2000 data");
  }

  static UnreadableImageException cutOff() {
    return UnreadableImageException.corrupt("is cut off");
  }
}
