package io.pdfworks.engine.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Digests;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Where each written object is, spelt as a table or as the data of a stream. */
final class XrefTable {
  /** A table's offsets have ten digits. */
  static final long FIRST_OFFSET_TOO_FAR_FOR_A_TABLE = 10_000_000_000L;

  private static final int PLACE_BYTES = 5;
  private static final int ROW_BYTES = 1 + PLACE_BYTES + 2;
  private static final int PNG_UP = 2;

  /** A row is a stream's row as one number: type, then offset or container, then index. */
  private long[] rows = {0xffff};

  private int size = 1;

  void inFile(int number, long offset) {
    put(number, 1L << 56 | offset << 16);
  }

  void inPack(int number, int container, int index) {
    put(number, 2L << 56 | (long) container << 16 | index);
  }

  int size() {
    return size;
  }

  void writeTable(Outlet outlet) throws IOException {
    outlet.chunk().writeAscii("xref\n0 " + size + "\n0000000000 65535 f \n");
    for (int number = 1; number < size; number++) {
      int start = outlet.chunk().reserve(10);
      long offset = (rows[number] << 8) >>> 24;
      for (int at = start + 9; at >= start; at--, offset /= 10) {
        outlet.chunk().array()[at] = (byte) ('0' + offset % 10);
      }
      outlet.chunk().writeAscii(" 00000 n \n");
      outlet.flushIfFull();
    }
  }

  /** Fills in a cross-reference stream's entries and gives its data. */
  Bytes toStream(COSDictionary entries, Deflate deflate) {
    COSDictionary predictor = new COSDictionary();
    predictor.setInt(COSName.PREDICTOR, 10 + PNG_UP);
    predictor.setInt(COSName.COLUMNS, ROW_BYTES);
    entries.setItem(COSName.TYPE, COSName.XREF);
    entries.setItem(COSName.W, COSArray.ofCOSIntegers(List.of(1, PLACE_BYTES, 2)));
    entries.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    entries.setItem(COSName.DECODE_PARMS, predictor);
    return deflate.compress(differences());
  }

  /** Tells files apart by the size and place of every object. */
  byte[] fingerprint(String salt) {
    MessageDigest md5 = Digests.md5();
    Bytes places = differences();
    md5.update(places.array(), 0, places.size());
    return md5.digest(salt.getBytes(ISO_8859_1));
  }

  private Bytes differences() {
    Bytes data = new Bytes(size * (ROW_BYTES + 1));
    for (int number = 0; number < size; number++) {
      long above = number == 0 ? 0 : rows[number - 1];
      data.write(PNG_UP);
      for (int shift = 56; shift >= 0; shift -= 8) {
        data.write((int) (rows[number] >> shift) - (int) (above >> shift));
      }
    }
    return data;
  }

  private void put(int number, long row) {
    if (number >= rows.length) {
      rows = Arrays.copyOf(rows, 2 * number);
    }
    rows[number] = row;
    size = Math.max(size, number + 1);
  }
}
