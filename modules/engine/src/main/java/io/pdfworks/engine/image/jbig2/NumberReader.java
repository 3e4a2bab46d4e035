package io.pdfworks.engine.image.jbig2;

/** Reads numbers of one kind, in whichever of the two codings a segment has. */
interface NumberReader {
  /** Ends a list. */
  int OUT_OF_BAND = Integer.MIN_VALUE;

  int nextOrEnd();

  default int next() {
    int number = nextOrEnd();
    if (number == OUT_OF_BAND) {
      throw Jbig2.damaged();
    }
    return number;
  }
}
