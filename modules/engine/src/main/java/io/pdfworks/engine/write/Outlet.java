package io.pdfworks.engine.write;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.encrypt.Encryptor;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.read.StreamData;
import java.io.IOException;

/** Gathers small writes into chunks for the sink, and knows the position in the file. */
final class Outlet {
  private static final int CHUNK_BYTES = 256 << 10;

  /** Below this, a call to the host costs more than the copying that it saves. */
  private static final int WORTH_OFFERING_BYTES = 32 << 10;

  private final Sink sink;
  private final Bytes chunk = new Bytes(8192);
  private long flushed;

  Outlet(Sink sink) {
    this.sink = sink;
  }

  /** Write into this, then call {@link #flushIfFull}. */
  Bytes chunk() {
    return chunk;
  }

  long position() {
    return flushed + chunk.size();
  }

  void write(StreamData data) throws IOException {
    for (long done = 0; done < data.length(); done += CHUNK_BYTES) {
      data.appendTo(chunk, done, (int) Math.min(CHUNK_BYTES, data.length() - done));
      flushIfFull();
    }
  }

  void write(StreamData data, Encryptor encryptor) throws IOException {
    encryptor.begin(chunk);
    long done = 0;
    for (; data.length() - done >= CHUNK_BYTES; done += CHUNK_BYTES) {
      encryptor.goOn(chunk, data.appendTo(chunk, done, CHUNK_BYTES));
      flush();
    }
    encryptor.finish(chunk, data.appendTo(chunk, done, (int) (data.length() - done)));
  }

  /** For a stream that is not encrypted. */
  void copy(SourceStream stream) throws IOException {
    SourceStream.Extent extent = stream.extent();
    if (extent.length() >= WORTH_OFFERING_BYTES && extent.length() <= Integer.MAX_VALUE) {
      flush();
      if (sink.copy(stream.file().source(), extent.start(), (int) extent.length())) {
        flushed += extent.length();
        return;
      }
    }
    write(StreamData.of(stream));
  }

  void flushIfFull() throws IOException {
    if (chunk.size() >= CHUNK_BYTES) {
      flush();
    }
  }

  void flush() throws IOException {
    if (chunk.size() > 0) {
      sink.write(chunk.array(), 0, chunk.size());
      flushed += chunk.size();
      chunk.truncate(0);
    }
  }
}
