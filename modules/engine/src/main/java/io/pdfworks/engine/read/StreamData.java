package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.NewStream;
import org.apache.pdfbox.cos.COSStream;

/** A stream's data, decrypted but still compressed, which need not fit in memory. */
public record StreamData(long length, Reader reader) {
  /** Encrypted data is read once, in order, and in multiples of 16 bytes up to its last piece. */
  public interface Reader {
    void read(long position, byte[] into, int offset, int count);
  }

  public static StreamData of(byte[] bytes, int length) {
    return new StreamData(
        length,
        (position, into, offset, count) ->
            System.arraycopy(bytes, (int) position, into, offset, count));
  }

  public static StreamData of(COSStream stream) {
    if (stream instanceof SourceStream source) {
      return source.data();
    }
    byte[] bytes = stream instanceof NewStream made ? made.rawBytes() : Filters.rawBytes(stream);
    return of(bytes, bytes.length);
  }

  /** Gives where in the buffer the piece starts. */
  public int appendTo(Bytes buffer, long position, int count) {
    int start = buffer.reserve(count);
    reader.read(position, buffer.array(), start, count);
    return start;
  }

  byte[] read(long position, int count) {
    Bytes bytes = new Bytes(0);
    appendTo(bytes, position, count);
    return bytes.array();
  }

  byte[] readAll() {
    return read(0, (int) Math.min(length, Integer.MAX_VALUE));
  }
}
