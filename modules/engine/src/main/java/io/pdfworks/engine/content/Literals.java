package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSName;

/** The values of tokens, given where they stand in the content. */
final class Literals {
  private Literals() {}

  static double number(byte[] data, int start, int end) {
    double digits = 0;
    double scale = 1;
    boolean negative = false;
    boolean fraction = false;
    int at = start;
    for (; at < end && (data[at] == '-' || data[at] == '+'); at++) {
      negative |= data[at] == '-';
    }
    for (; at < end && scale < 1e18 && digits < 1e30; at++) {
      if (data[at] == '.' && !fraction) {
        fraction = true;
      } else if (Syntax.isDigit(data[at])) {
        digits = digits * 10 + (data[at] - '0');
        scale *= fraction ? 10 : 1;
      } else {
        break;
      }
    }
    return (negative ? -digits : digits) / scale;
  }

  static COSName name(byte[] data, int start, int end) {
    byte[] name = Arrays.copyOfRange(data, start + 1, end);
    int length = Syntax.unescapeName(name, name.length);
    return COSName.getPDFName(length == name.length ? name : Arrays.copyOf(name, length));
  }

  static byte[] hexString(byte[] data, int start, int end) {
    byte[] bytes = new byte[(end - start) / 2];
    int digits = 0;
    for (int at = start + 1; at < end - 1; at++) {
      int digit = Syntax.hexValue(data[at]);
      if (digit >= 0) {
        bytes[digits / 2] |= (byte) (digits % 2 == 0 ? digit << 4 : digit);
        digits++;
      }
    }
    return Arrays.copyOf(bytes, (digits + 1) / 2);
  }

  static byte[] string(byte[] data, int start, int end) {
    int plain = start + 1;
    while (plain < end - 1 && data[plain] != '\\') {
      plain++;
    }
    if (plain == end - 1) {
      byte[] same = new byte[plain - start - 1];
      for (int at = 0; at < same.length; at++) {
        same[at] = data[start + 1 + at];
      }
      return same;
    }
    Bytes bytes = new Bytes(end - start);
    for (int at = start + 1; at < end - 1; ) {
      int c = data[at++];
      if (c != '\\') {
        bytes.write(c);
      } else if (isOctal(data[at])) {
        int value = 0;
        for (int digits = 0; digits < 3 && isOctal(data[at]); digits++) {
          value = value * 8 + data[at++] - '0';
        }
        bytes.write(value);
      } else if (data[at] == '\r' || data[at] == '\n') {
        at += data[at] == '\r' && data[at + 1] == '\n' ? 2 : 1;
      } else {
        int known = "nrtbf".indexOf(data[at] & 0xff);
        bytes.write(known < 0 ? data[at] : "\n\r\t\b\f".charAt(known));
        at++;
      }
    }
    return bytes.toArray();
  }

  private static boolean isOctal(int c) {
    return c >= '0' && c <= '7';
  }
}
