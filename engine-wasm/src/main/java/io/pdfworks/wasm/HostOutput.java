package io.pdfworks.wasm;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands bytes and progress to the Worker. It never cancels: the page ends the Worker instead. */
record HostOutput(Worker worker) implements Sink, Monitor {
  private static final int MOST_AT_ONCE = 1 << 20;

  @Override
  public void write(byte[] bytes, int offset, int count) {
    for (int done = 0; done < count; done += MOST_AT_ONCE) {
      int end = Math.min(count, done + MOST_AT_ONCE);
      byte[] piece = new byte[end - done];
      System.arraycopy(bytes, offset + done, piece, 0, piece.length);
      worker.write(Int8Array.copyFromJavaArray(piece));
    }
  }

  /** The Worker has only the run's own files, and not what a step of a pipeline made. */
  @Override
  public boolean copy(Source from, long position, int count) {
    if (!(from instanceof HostFile file)) {
      return false;
    }
    worker.copy(file.index(), (double) position, count);
    return true;
  }

  @Override
  public void progress(int percent, String stage) {
    worker.progress(percent, stage);
  }
}
