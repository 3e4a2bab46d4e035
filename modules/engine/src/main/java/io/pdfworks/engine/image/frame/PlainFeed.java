package io.pdfworks.engine.image.frame;

/** Bytes as they are stored. */
public final class PlainFeed implements Feed {
  private final Pieces pieces;
  private byte[] piece = new byte[0];
  private int at;

  public PlainFeed(Pieces pieces) {
    this.pieces = pieces;
  }

  public static PlainFeed of(byte[] bytes) {
    PlainFeed feed = new PlainFeed(() -> null);
    feed.piece = bytes;
    return feed;
  }

  public int next() {
    refill();
    return piece[at++] & 0xff;
  }

  @Override
  public void fill(byte[] into) {
    for (int done = 0; done < into.length; ) {
      refill();
      int count = Math.min(into.length - done, piece.length - at);
      System.arraycopy(piece, at, into, done, count);
      at += count;
      done += count;
    }
  }

  private void refill() {
    while (at == piece.length) {
      byte[] next = pieces.next();
      if (next == null) {
        throw FileBytes.cutOff();
      }
      piece = next;
      at = 0;
    }
  }
}
