package io.pdfworks.engine.read;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.run.Wording;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a filter's output. Past a modest size it only counts, so a decompression bomb is refused
 * without having filled memory, and an honest large stream is decoded again into just enough room.
 */
final class Decoded extends OutputStream {
  private static final int HELD_UNCOUNTED_BYTES = 16 << 20;

  private final @Nullable InputFile file;
  private final Bytes bytes;
  private final long room;
  private long size;
  private boolean damaged;

  private Decoded(@Nullable InputFile file, Bytes bytes, long room) {
    this.file = file;
    this.bytes = bytes;
    this.room = room;
  }

  static Decoded ofUnknownSize(@Nullable InputFile file, int encodedSize) {
    return new Decoded(file, new Bytes(Math.min(encodedSize, 1 << 20) * 4), HELD_UNCOUNTED_BYTES);
  }

  Decoded withRoomForAll() {
    Bytes exact = new Bytes(0);
    exact.reserve((int) Math.min(size, Integer.MAX_VALUE));
    exact.truncate(0);
    return new Decoded(file, exact, size);
  }

  boolean isWhole() {
    return size <= room;
  }

  void noteDamage() {
    damaged = true;
  }

  boolean isDamaged() {
    return damaged;
  }

  Bytes bytes() {
    return bytes;
  }

  @Override
  public void write(int b) {
    if (admit(1)) {
      bytes.write(b);
    }
  }

  @Override
  public void write(byte[] data, int offset, int count) {
    if (admit(count)) {
      bytes.write(data, offset, count);
    }
  }

  /** The file is null for a stream that is no object of one, such as an inline image. */
  static void requireWithinLimit(@Nullable InputFile file, long size) {
    long limit = (file == null ? Limits.DEFAULT : file.context().limits).decodedStreamBytes();
    if (size > limit) {
      String predicate =
          "holds a stream that unpacks to more than "
              + Wording.size(limit)
              + ", which is the limit. Export it again from the program that made it.";
      throw file == null
          ? new ToolException(ToolException.Code.LIMIT_EXCEEDED, null, "The file " + predicate)
          : file.refusal(ToolException.Code.LIMIT_EXCEEDED, predicate);
    }
  }

  private boolean admit(int count) {
    if (file != null) {
      file.context().progress.checkpoint();
    }
    size += count;
    requireWithinLimit(file, size);
    return isWhole();
  }
}
