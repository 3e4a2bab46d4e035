package io.pdfworks.engine.image.frame;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.read.InputFile;
import org.jspecify.annotations.Nullable;

/** A stretch of a picture's file, read in place. What lies past its end counts as cut off. */
public final class FileBytes {
  private static final int PIECE_BYTES = 1 << 15;

  private interface Reader {
    void read(long position, byte[] into, int offset, int count);
  }

  private final Reader reader;
  private final long start;
  private final long length;
  private final boolean littleEndian;

  private FileBytes(Reader reader, long start, long length, boolean littleEndian) {
    this.reader = reader;
    this.start = start;
    this.length = length;
    this.littleEndian = littleEndian;
  }

  public static FileBytes of(InputFile file) {
    return new FileBytes(file::read, 0, file.length(), false);
  }

  public static FileBytes of(byte[] bytes) {
    Reader reader = (from, into, to, count) -> System.arraycopy(bytes, (int) from, into, to, count);
    return new FileBytes(reader, 0, bytes.length, false);
  }

  public static UnreadableImageException cutOff() {
    return UnreadableImageException.corrupt("is cut off");
  }

  public long length() {
    return length;
  }

  /** Numbers are otherwise read with their high byte first. */
  public FileBytes littleEndian() {
    return new FileBytes(reader, start, length, true);
  }

  public FileBytes bigEndian() {
    return new FileBytes(reader, start, length, false);
  }

  public boolean isLittleEndian() {
    return littleEndian;
  }

  public FileBytes slice(long position, long count) {
    require(position, count);
    return new FileBytes(reader, start + position, count, littleEndian);
  }

  public FileBytes from(long position) {
    return slice(position, length - position);
  }

  public int u8(long position) {
    return (int) number(position, 1);
  }

  public int u16(long position) {
    return (int) number(position, 2);
  }

  public long u32(long position) {
    return number(position, 4);
  }

  public long number(long position, int size) {
    byte[] bytes = new byte[size];
    read(position, bytes, 0, size);
    long number = 0;
    for (int i = 0; i < size; i++) {
      number = number << 8 | (bytes[littleEndian ? size - 1 - i : i] & 0xff);
    }
    return number;
  }

  /** One char for each byte. */
  public String text(long position, int count) {
    return new String(slice(position, count).toArray(), ISO_8859_1);
  }

  public boolean startsWith(String text) {
    return length >= text.length() && text(0, text.length()).equals(text);
  }

  public void read(long position, byte[] into, int offset, int count) {
    require(position, count);
    reader.read(start + position, into, offset, count);
  }

  public byte[] toArray() {
    byte[] bytes = new byte[(int) length];
    read(0, bytes, 0, bytes.length);
    return bytes;
  }

  public Pieces pieces() {
    return new Pieces() {
      private long done;

      @Override
      public byte @Nullable [] next() {
        long count = Math.min(PIECE_BYTES, length - done);
        done += count;
        return count == 0 ? null : slice(done - count, count).toArray();
      }
    };
  }

  private void require(long position, long count) {
    if (position < 0 || count < 0 || position > length - count) {
      throw cutOff();
    }
  }
}
