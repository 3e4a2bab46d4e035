package io.pdfworks.engine.tools;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import java.io.IOException;

/** Passes everything on, and knows how much it was. */
final class CountingSink implements Sink {
  private final Sink sink;
  private long size;

  CountingSink(Sink sink) {
    this.sink = sink;
  }

  long size() {
    return size;
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    sink.write(bytes, offset, count);
    size += count;
  }

  @Override
  public boolean copy(Source from, long position, int count) throws IOException {
    boolean copied = sink.copy(from, position, count);
    size += copied ? count : 0;
    return copied;
  }
}
