package io.pdfworks.engine.cos;

/** The character classes of PDF's syntax. They take a byte from 0 to 255, or -1 for the end. */
public final class Syntax {
  private static final byte SPACE = 1;
  private static final byte DELIMITER = 2;
  private static final byte[] CLASSES = new byte[256];

  static {
    for (char space : "\0\t\n\f\r ".toCharArray()) {
      CLASSES[space] = SPACE;
    }
    for (char delimiter : "()<>[]{}/%".toCharArray()) {
      CLASSES[delimiter] = DELIMITER;
    }
  }

  private Syntax() {}

  public static boolean isSpace(int c) {
    return c >= 0 && CLASSES[c] == SPACE;
  }

  /** Part of a name, a number or a keyword. */
  public static boolean isRegular(int c) {
    return c >= 0 && CLASSES[c] == 0;
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** The value of a hexadecimal digit, else -1. */
  public static int hexValue(int c) {
    if (isDigit(c)) {
      return c - '0';
    }
    int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
  }

  public static void writeString(Bytes out, byte[] bytes) {
    out.write('(');
    for (byte b : bytes) {
      if (b == '(' || b == ')' || b == '\\' || b == '\r') {
        out.write('\\');
      }
      out.write(b == '\r' ? 'r' : b);
    }
    out.write(')');
  }

  /** Undoes the {@code #20} escapes of a name in place, and gives its new length. */
  public static int unescapeName(byte[] name, int length) {
    int to = 0;
    for (int from = 0; from < length; from++) {
      int high = name[from] == '#' && from + 2 < length ? hexValue(name[from + 1]) : -1;
      int low = high < 0 ? -1 : hexValue(name[from + 2]);
      if (low < 0) {
        name[to++] = name[from];
      } else {
        name[to++] = (byte) (high << 4 | low);
        from += 2;
      }
    }
    return to;
  }
}
