package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Syntax;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** Reads single tokens, forgiving the slips that real producers make. */
final class Lexer {
  /** More digits than this could overflow a long. */
  private static final int MOST_DIGITS = 18;

  /** Further decimals are beyond any reader's precision, and some readers choke on them. */
  private static final int LONGEST_DECIMAL = 32;

  final Cursor in;
  private final InputFile file;
  private final Bytes token;

  Lexer(Cursor in, InputFile file) {
    this.in = in;
    this.file = file;
    this.token = file.context().token;
  }

  /** Skips white space and comments, and gives the byte after them without taking it. */
  int skipSpace() {
    for (int c = in.peek(); ; c = in.peek()) {
      if (c == '%') {
        while (c >= 0 && c != '\n' && c != '\r') {
          c = in.next();
        }
      } else if (Syntax.isSpace(c)) {
        in.next();
      } else {
        return c;
      }
    }
  }

  boolean take(String keyword) {
    skipSpace();
    return in.take(keyword);
  }

  /** A run of digits, or -1 where none comes next. */
  long unsigned() {
    if (!Syntax.isDigit(skipSpace())) {
      return -1;
    }
    int quick = in.shortNumber();
    if (quick >= 0) {
      return quick;
    }
    long value = 0;
    while (Syntax.isDigit(in.peek())) {
      value = Math.min(value * 10 + (in.next() - '0'), Long.MAX_VALUE / 16);
    }
    return value;
  }

  /** Reads {@code --5} as -5 and ignores what follows in {@code 1.2.3} or {@code 0.0-4}. */
  COSNumber number() {
    int quick = in.shortNumber();
    return quick >= 0 ? COSInteger.get(quick) : anyNumber();
  }

  private COSNumber anyNumber() {
    token.truncate(0);
    int c = in.peek();
    for (; c == '-' || c == '+'; c = in.peek()) {
      if (in.next() == '-' && token.size() == 0) {
        token.write('-');
      }
    }
    boolean negative = token.size() > 0;
    boolean point = false;
    int digits = 0;
    long value = 0;
    for (; Syntax.isDigit(c) || (c == '.' && !point); c = in.peek()) {
      in.next();
      if (!point || token.size() < LONGEST_DECIMAL) {
        token.write(c);
      }
      if (c == '.') {
        point = true;
      } else {
        value = value * 10 + (c - '0');
        digits++;
      }
    }
    for (; Syntax.isDigit(c) || c == '.' || c == '-'; c = in.peek()) {
      file.note(Repair.SYNTAX);
      in.next();
    }
    if (digits > MOST_DIGITS && !point) {
      token.write('.');
      point = true;
    }
    return point && digits > 0
        ? new Decimal(token.toArray())
        : COSInteger.get(negative ? -value : value);
  }

  /** Call these three after the opening delimiter. */
  COSName name() {
    COSName quick = in.plainName(file.context());
    if (quick != null) {
      return quick;
    }
    token.truncate(0);
    boolean escaped = false;
    for (int c = in.peek(); Syntax.isRegular(c); c = in.peek()) {
      escaped |= c == '#';
      token.write(in.next());
    }
    int length = escaped ? Syntax.unescapeName(token.array(), token.size()) : token.size();
    return file.context().name(token.array(), 0, length);
  }

  byte[] hexString() {
    token.truncate(0);
    int high = -1;
    for (int c = in.next(); c != '>'; c = in.next()) {
      int digit = Syntax.hexValue(c);
      if (c < 0) {
        throw new MalformedException("unterminated string");
      } else if (digit >= 0 && high < 0) {
        high = digit;
      } else if (digit >= 0) {
        token.write(high << 4 | digit);
        high = -1;
      } else if (!Syntax.isSpace(c)) {
        file.note(Repair.SYNTAX);
      }
    }
    if (high >= 0) {
      token.write(high << 4);
    }
    return token.toArray();
  }

  byte[] literalString() {
    token.truncate(0);
    for (int depth = 1, c = in.next(); c != ')' || --depth > 0; c = in.next()) {
      if (c < 0) {
        throw new MalformedException("unterminated string");
      } else if (c == '\\') {
        escape(in.next());
      } else {
        depth += c == '(' ? 1 : 0;
        token.write(c);
      }
    }
    return token.toArray();
  }

  /** Steps over something that is no token at all. */
  void skipJunk() {
    file.note(Repair.SYNTAX);
    if (Syntax.isRegular(in.next())) {
      while (Syntax.isRegular(in.peek())) {
        in.next();
      }
    }
  }

  private void escape(int c) {
    switch (c) {
      case 'n' -> token.write('\n');
      case 'r' -> token.write('\r');
      case 't' -> token.write('\t');
      case 'b' -> token.write('\b');
      case 'f' -> token.write('\f');
      case '\r' -> in.take("\n");
      case '\n', -1 -> {}
      default -> token.write(isOctal(c) ? octal(c) : c);
    }
  }

  private int octal(int first) {
    int value = first - '0';
    for (int more = 0; more < 2 && isOctal(in.peek()); more++) {
      value = value * 8 + (in.next() - '0');
    }
    return value;
  }

  private static boolean isOctal(int c) {
    return c >= '0' && c <= '7';
  }
}
