package io.pdfworks.wasm;

import io.pdfworks.engine.Source;

/** An input that the Worker reads for us. */
record HostFile(Worker worker, int index, String name, long length) implements Source {
  @Override
  public void read(long position, byte[] into, int offset, int count) {
    System.arraycopy(
        worker.read(index, (double) position, count).copyToJavaArray(), 0, into, offset, count);
  }
}
