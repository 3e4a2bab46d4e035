package io.pdfworks.engine.cos;

/** The character classes of PDF's syntax. They take a byte from 0 to 255, or -1 for the end. */
public final class Syntax {
  // Constants, since in the browser a table would cost each call a check that it has been made.
  private static final long SPACES =
      1L | 1L << '\t' | 1L << '\n' | 1L << '\f' | 1L << '\r' | 1L << ' ';
  private static final long LOW_DELIMITERS =
      1L << '%' | 1L << '(' | 1L << ')' | 1L << '/' | 1L << '<' | 1L << '>';
  private static final int BRACKETS_TO_BRACES = '{' - '[';

  private Syntax() {}

  public static boolean isSpace(int c) {
    return c <= ' ' && c >= 0 && (SPACES >> c & 1) != 0;
  }

  /** Part of a name, a number or a keyword. */
  public static boolean isRegular(int c) {
    if (c >= Long.SIZE) {
      int folded = c | BRACKETS_TO_BRACES;
      return folded != '{' && folded != '}';
    }
    return c >= 0 && ((SPACES | LOW_DELIMITERS) >> c & 1) == 0;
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
