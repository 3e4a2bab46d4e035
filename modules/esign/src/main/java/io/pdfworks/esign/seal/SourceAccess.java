package io.pdfworks.esign.seal;

import io.pdfworks.engine.Source;
import java.io.IOException;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadView;

/** Lets PDFBox read an encrypted file in place. Whoever opened the source closes it. */
final class SourceAccess implements RandomAccessRead {
  private final Source source;
  private final byte[] one = new byte[1];
  private long position;

  SourceAccess(Source source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] into, int offset, int wanted) throws IOException {
    if (isEOF()) {
      return -1;
    }
    int count = (int) Math.min(wanted, source.length() - position);
    source.read(position, into, offset, count);
    position += count;
    return count;
  }

  @Override
  public long getPosition() {
    return position;
  }

  @Override
  public void seek(long to) {
    position = to;
  }

  @Override
  public long length() {
    return source.length();
  }

  @Override
  public boolean isClosed() {
    return false;
  }

  @Override
  public boolean isEOF() {
    return position >= source.length();
  }

  @Override
  public RandomAccessReadView createView(long start, long length) {
    return new RandomAccessReadView(new SourceAccess(source), start, length);
  }

  @Override
  public void close() {}
}
