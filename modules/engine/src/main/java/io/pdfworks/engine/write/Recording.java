package io.pdfworks.engine.write;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Holds a written file, so that it can be read and checked before anyone gets it. What the writer
 * copies from an input is noted and not held, so a large scan takes little memory.
 */
public final class Recording implements Sink, Source {
  private static final int MOST_AT_ONCE = 1 << 20;

  private record Piece(Source source, long position, int count, boolean isInput) {
    void writeTo(Sink sink) throws IOException {
      byte[] bytes = new byte[Math.min(count, MOST_AT_ONCE)];
      for (long done = 0; done < count; done += bytes.length) {
        int length = (int) Math.min(bytes.length, count - done);
        source.read(position + done, bytes, 0, length);
        sink.write(bytes, 0, length);
      }
    }
  }

  private final TreeMap<Long, Piece> pieces = new TreeMap<>();
  private long length;

  @Override
  public void write(byte[] bytes, int offset, int count) {
    add(
        new Piece(
            Source.of("", Arrays.copyOfRange(bytes, offset, offset + count)), 0, count, false));
  }

  @Override
  public boolean copy(Source from, long position, int count) {
    add(new Piece(from, position, count, true));
    return true;
  }

  public void playInto(Sink sink) throws IOException {
    playInto(sink, 0, length);
  }

  /** Plays a stretch, and offers the sink what was copied from an input as a copy again. */
  public void playInto(Sink sink, long position, long count) throws IOException {
    for (long done = 0; done < count; ) {
      Piece piece = pieceAt(position + done, count - done);
      if (!piece.isInput || !sink.copy(piece.source, piece.position, piece.count)) {
        piece.writeTo(sink);
      }
      done += piece.count;
    }
  }

  @Override
  public String name() {
    return "result.pdf";
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public void read(long position, byte[] into, int offset, int count) throws IOException {
    for (int done = 0; done < count; ) {
      Piece piece = pieceAt(position + done, count - done);
      piece.source.read(piece.position, into, offset + done, piece.count);
      done += piece.count;
    }
  }

  /** What follows the position in the piece that holds it, up to so many bytes. */
  private Piece pieceAt(long position, long most) {
    Map.Entry<Long, Piece> entry = Objects.requireNonNull(pieces.floorEntry(position));
    Piece whole = entry.getValue();
    long skipped = position - entry.getKey();
    int count = (int) Math.min(most, whole.count - skipped);
    return new Piece(whole.source, whole.position + skipped, count, whole.isInput);
  }

  private void add(Piece piece) {
    if (piece.count > 0) {
      pieces.put(length, piece);
      length += piece.count;
    }
  }
}
