package io.pdfworks.engine.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.DateSpelling;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Utf8;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One value of ASN.1, read in place. It takes BER's open-ended lengths too, as signers use them.
 */
final class Der {
  static final int BOOLEAN = 0x01;
  static final int OCTETS = 0x04;
  static final int SEQUENCE = 0x30;
  static final int SET = 0x31;

  /** The first of the tags {@code [0]}, {@code [1]} and so on. */
  static final int TAGGED = 0xa0;

  private static final int CONSTRUCTED = 0x20;
  private static final int UTC_TIME = 0x17;
  private static final int BMP_STRING = 0x1e;
  private static final int DEEPEST = 40;

  private final byte[] data;
  private final int start;
  private final int depth;
  private final int contentStart;
  private final int contentEnd;
  private final int end;

  private Der(byte[] data, int start, int limit, int depth) {
    require(depth < DEEPEST && limit - start >= 2);
    this.data = data;
    this.start = start;
    this.depth = depth;
    int first = data[start + 1] & 0xff;
    int at = start + 2;
    if (first == 0x80) {
      contentStart = at;
      while (at < limit && data[at] != 0) {
        at = new Der(data, at, limit, depth + 1).end;
      }
      contentEnd = at;
      end = at + 2;
    } else {
      int lengthBytes = first < 0x80 ? 0 : first - 0x80;
      require(lengthBytes <= 4 && at + lengthBytes <= limit);
      long length = first < 0x80 ? first : 0;
      for (int read = 0; read < lengthBytes; read++) {
        length = length << 8 | (data[at++] & 0xff);
      }
      require(length <= limit - at);
      contentStart = at;
      contentEnd = at + (int) length;
      end = contentEnd;
    }
    require(end <= limit);
  }

  /** The value at the start. Every method throws a {@link Doubt} for what is malformed. */
  static Der of(byte[] data) {
    return new Der(data, 0, data.length, 0);
  }

  int tag() {
    return data[start] & 0xff;
  }

  List<Der> items() {
    require((tag() & CONSTRUCTED) != 0);
    List<Der> items = new ArrayList<>();
    for (int at = contentStart; at < contentEnd; at = items.get(items.size() - 1).end) {
      items.add(new Der(data, at, contentEnd, depth + 1));
    }
    return items;
  }

  /** Goes down by these indexes. A negative one counts from the end. */
  Der at(int... path) {
    Der value = this;
    for (int step : path) {
      List<Der> items = value.items();
      int index = step < 0 ? items.size() + step : step;
      require(index >= 0 && index < items.size());
      value = items.get(index);
    }
    return value;
  }

  Optional<Der> tagged(int number) {
    return items().stream().filter(item -> item.tag() == TAGGED + number).findFirst();
  }

  /** With its tag and length. */
  byte[] encoded() {
    return Arrays.copyOfRange(data, start, end);
  }

  byte[] content() {
    if (tag() != OCTETS + CONSTRUCTED) {
      return Arrays.copyOfRange(data, contentStart, contentEnd);
    }
    Bytes joined = new Bytes(contentEnd - contentStart);
    items().forEach(piece -> joined.write(piece.content()));
    return joined.toArray();
  }

  /** Of a bit string, whose first byte counts its unused bits. */
  byte[] bits() {
    require(contentEnd > contentStart);
    return Arrays.copyOfRange(data, contentStart + 1, contentEnd);
  }

  BigInteger number() {
    return new BigInteger(1, content());
  }

  boolean isSameAs(Der other) {
    return Arrays.equals(content(), other.content());
  }

  String oid() {
    StringBuilder oid = new StringBuilder();
    long arc = 0;
    for (byte piece : content()) {
      arc = arc << 7 | (piece & 0x7f);
      if (piece >= 0) {
        long root = Math.min(2, arc / 40);
        oid.append(oid.length() == 0 ? root + "." + (arc - 40 * root) : "." + arc);
        arc = 0;
      }
    }
    return oid.toString();
  }

  String text() {
    String bytes = new String(content(), ISO_8859_1);
    return tag() == BMP_STRING
        ? Text.of(Text.keyToString("\u00fe\u00ff" + bytes))
        : Utf8.decodeOrKeep(bytes);
  }

  /** As RFC 3339 in UTC, to the second, so that times compare as text. */
  String time() {
    String digits = text();
    if (tag() == UTC_TIME) {
      digits = (digits.compareTo("50") < 0 ? "20" : "19") + digits;
    }
    return DateSpelling.fromPdf(digits.replaceFirst("[^0-9].*", ""));
  }

  private static void require(boolean isWellFormed) {
    if (!isWellFormed) {
      throw Doubt.broken("The signature’s own data is damaged.");
    }
  }
}
