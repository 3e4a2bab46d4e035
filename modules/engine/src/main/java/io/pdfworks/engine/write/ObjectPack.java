package io.pdfworks.engine.write;

import io.pdfworks.engine.cos.Bytes;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The object stream that is being filled. */
final class ObjectPack {
  /** A viewer inflates a whole pack to get at one object, so packs stay small. */
  private static final int FULL_BYTES = 96 << 10;

  private static final int FULL_OBJECTS = 500;

  private final Bytes header = new Bytes(1024);
  private final Bytes body = new Bytes(8192);
  private final Deflate deflate;
  private int count;

  ObjectPack(Deflate deflate) {
    this.deflate = deflate;
  }

  /** Write each object here, after calling {@link #begin}. */
  Bytes body() {
    return body;
  }

  /** Gives the object's index in the pack. */
  int begin(int number) {
    body.write('\n');
    header.writeDecimal(number);
    header.write(' ');
    header.writeDecimal(body.size() - 1L);
    header.write(' ');
    return count++;
  }

  boolean isEmpty() {
    return count == 0;
  }

  boolean isFull() {
    return count >= FULL_OBJECTS || body.size() >= FULL_BYTES;
  }

  /** Empties the pack into a stream: fills in its entries and gives its data. */
  Bytes drainInto(COSDictionary entries) {
    entries.setItem(COSName.TYPE, COSName.OBJ_STM);
    entries.setInt(COSName.N, count);
    // The line end before the first object counts as the header's.
    entries.setInt(COSName.FIRST, header.size() + 1);
    entries.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    header.write(body.array(), 0, body.size());
    Bytes data = deflate.compress(header);
    header.truncate(0);
    body.truncate(0);
    count = 0;
    return data;
  }
}
