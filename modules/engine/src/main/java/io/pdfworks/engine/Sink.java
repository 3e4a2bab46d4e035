package io.pdfworks.engine;

import java.io.IOException;

/** Takes the answer, front to back, in large chunks. After a failure, discard what it took. */
@FunctionalInterface
public interface Sink {
  /** For measuring. Large stretches of an input are not even read. */
  Sink NOWHERE =
      new Sink() {
        @Override
        public void write(byte[] bytes, int offset, int count) {}

        @Override
        public boolean copy(Source from, long position, int count) {
          return true;
        }
      };

  void write(byte[] bytes, int offset, int count) throws IOException;

  /**
   * Offers the host a stretch of an input to append as it is, which spares the browser two copies
   * across the WebAssembly boundary.
   *
   * @return false to have the engine read the bytes and {@link #write} them
   */
  default boolean copy(Source from, long position, int count) throws IOException {
    return false;
  }
}
