package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;

/** Finds where tokens start and end. It builds nothing, since most tokens are never looked at. */
final class Tokenizer {
  private final byte[] data;
  private final int limit;

  /** Of the last token. */
  int start;

  int end;

  /** Whether the content ended inside one. */
  boolean inComment;

  boolean hasPassedComment;
  boolean hasRunOn;

  Tokenizer(Bytes content) {
    data = content.array();
    limit = content.size();
  }

  Token next() {
    skipSpace();
    start = end;
    if (end == limit) {
      return Token.END;
    }
    int first = data[end++] & 0xff;
    return switch (first) {
      case '(' -> literalString();
      case '[' -> Token.OPEN;
      case ']' -> Token.CLOSE;
      case '<' -> take('<') ? Token.OPEN : hexString();
      case '>' -> take('>') ? Token.CLOSE : Token.JUNK;
      case ')', '{', '}' -> Token.JUNK;
      case '/' -> regular(Token.NAME);
      default -> isNumeric(first) ? number() : regular(Token.WORD);
    };
  }

  private void skipSpace() {
    for (inComment = false; end < limit; end++) {
      int c = data[end] & 0xff;
      inComment = c == '%' || (inComment && c != '\n' && c != '\r');
      if (inComment) {
        hasPassedComment = true;
      } else if (!Syntax.isSpace(c)) {
        return;
      }
    }
  }

  /** Viewers read {@code 12Tf} as two tokens, but disagree on {@code 1e-5} and {@code 1,5}. */
  private Token number() {
    while (end < limit && isNumeric(data[end])) {
      end++;
    }
    return end < limit
            && (data[end] == 'e'
                || data[end] == ','
                || (data[end] == 'E' && end + 1 < limit && isNumeric(data[end + 1])))
        ? Token.JUNK
        : Token.NUMBER;
  }

  private Token regular(Token kind) {
    while (end < limit && Syntax.isRegular(data[end] & 0xff)) {
      end++;
    }
    return kind;
  }

  private Token literalString() {
    for (int depth = 1; end < limit; ) {
      byte c = data[end++];
      if (c == '\\' && end < limit) {
        end++;
      } else if (c == '(') {
        depth++;
      } else if (c == ')' && --depth == 0) {
        return Token.STRING;
      }
    }
    hasRunOn = true;
    return Token.JUNK;
  }

  private Token hexString() {
    while (end < limit) {
      if (data[end++] == '>') {
        return Token.HEX_STRING;
      }
    }
    hasRunOn = true;
    return Token.JUNK;
  }

  private boolean take(char c) {
    boolean found = end < limit && data[end] == c;
    end += found ? 1 : 0;
    return found;
  }

  private static boolean isNumeric(int c) {
    return Syntax.isDigit(c) || c == '.' || c == '-' || c == '+';
  }
}
