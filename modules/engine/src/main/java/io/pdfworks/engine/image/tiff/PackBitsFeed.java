package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.Pieces;
import io.pdfworks.engine.image.frame.PlainFeed;

/** Expands PackBits' runs. */
final class PackBitsFeed implements Feed {
  private final PlainFeed in;
  private int left;

  /** Negative where the run is of bytes that differ. */
  private int repeated;

  PackBitsFeed(Pieces pieces) {
    in = new PlainFeed(pieces);
  }

  @Override
  public void fill(byte[] into) {
    for (int at = 0; at < into.length; at++, left--) {
      while (left == 0) {
        int header = (byte) in.next();
        if (header != Byte.MIN_VALUE) {
          left = Math.abs(header) + 1;
          repeated = header < 0 ? in.next() : -1;
        }
      }
      into[at] = (byte) (repeated < 0 ? in.next() : repeated);
    }
  }
}
