package io.pdfworks.engine.jvm;

import io.pdfworks.engine.Source;
import java.io.IOException;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.jspecify.annotations.Nullable;

/** Lets PDFBox read a source without a copy of it, in memory or on disk. */
final class SourceReader implements RandomAccessRead {
  private final Source source;
  private final byte[] window = new byte[4096];
  private long windowStart;
  private int windowSize;
  private long position;
  private boolean isClosed;
  private @Nullable IOException fault;

  SourceReader(Source source) {
    this.source = source;
  }

  /** PDFBox takes a failed read for damage, which would hide a fault of storage. */
  void throwAnyFault() throws IOException {
    if (fault != null) {
      throw fault;
    }
  }

  @Override
  public int read() throws IOException {
    if (isEOF()) {
      return -1;
    }
    int at = placeInWindow();
    position++;
    return window[at] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int count) throws IOException {
    if (isEOF()) {
      return -1;
    }
    int done = 0;
    while (done < count && !isEOF()) {
      int at = placeInWindow();
      int step = Math.min(count - done, windowSize - at);
      System.arraycopy(window, at, into, offset + done, step);
      position += step;
      done += step;
    }
    return done;
  }

  private int placeInWindow() throws IOException {
    if (position < windowStart || position >= windowStart + windowSize) {
      windowStart = position - position % window.length;
      windowSize = (int) Math.min(window.length, length() - windowStart);
      try {
        source.read(windowStart, window, 0, windowSize);
      } catch (IOException e) {
        fault = e;
        throw e;
      }
    }
    return (int) (position - windowStart);
  }

  @Override
  public long getPosition() {
    return position;
  }

  @Override
  public void seek(long to) throws IOException {
    if (to < 0) {
      throw new IOException("A position before the start");
    }
    position = Math.min(to, length());
  }

  @Override
  public long length() {
    return source.length();
  }

  @Override
  public boolean isEOF() {
    return position >= length();
  }

  @Override
  public RandomAccessReadView createView(long start, long count) {
    return new RandomAccessReadView(this, start, count);
  }

  @Override
  public boolean isClosed() {
    return isClosed;
  }

  @Override
  public void close() {
    isClosed = true;
  }
}
