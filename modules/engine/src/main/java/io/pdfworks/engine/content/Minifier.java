package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;

/** Spells content in fewer bytes: the same tokens with the same values, in the same order. */
public final class Minifier {
  private final byte[] data;
  private final Bytes out;

  private Minifier(Bytes content) {
    data = content.array();
    out = new Bytes(content.size());
  }

  /** Content that is malformed anywhere is given back as it is. */
  public static Bytes minify(Bytes content) {
    Minifier minifier = new Minifier(content);
    Operations operations = new Operations(content);
    while (operations.next() && !operations.isMalformed()) {
      // Where an inline image ends is a guess, and each viewer makes its own from what follows.
      if (operations.operator().equals("BI")) {
        return content;
      }
      minifier.write(operations);
    }
    return operations.isMalformed() ? content : minifier.out;
  }

  private void write(Operations operation) {
    for (int operand = 0; operand < operation.count(); operand++) {
      int start = operation.startOf(operand);
      int end = operation.endOf(operand);
      switch (operation.kind(operand)) {
        case NUMBER -> number(start, end);
        case HEX_STRING -> Syntax.writeString(out, Literals.hexString(data, start, end));
        default -> {
          separateFrom(data[start]);
          out.write(data, start, end - start);
        }
      }
    }
    separateFrom('a');
    out.writeAscii(operation.operator());
    out.write(' ');
  }

  /** Drops the zeros at either end of a plain decimal. */
  private void number(int start, int end) {
    separateFrom('0');
    int first = data[start] == '-' ? start + 1 : start;
    int point = end;
    boolean plain = end - first > 1;
    for (int at = first; at < end; at++) {
      plain &= Syntax.isDigit(data[at]) || (data[at] == '.' && point == end);
      point = data[at] == '.' ? at : point;
    }
    if (!plain || point == end) {
      out.write(data, start, end - start);
      return;
    }
    int last = end;
    while (last > point && (last - 1 == point || data[last - 1] == '0')) {
      last--;
    }
    int from = first;
    while (from < point && data[from] == '0') {
      from++;
    }
    if (from == last) {
      out.write('0');
    } else {
      out.write(data, start, first - start);
      out.write(data, from, last - from);
    }
  }

  /** Each operator is followed by a space, which is taken back where a delimiter comes next. */
  private void separateFrom(int next) {
    int last = out.size() == 0 ? '(' : out.array()[out.size() - 1] & 0xff;
    boolean isRegular = Syntax.isRegular(next & 0xff);
    if (last == ' ' && !isRegular) {
      out.truncate(out.size() - 1);
    } else if (isRegular && (last == '/' || Syntax.isRegular(last))) {
      out.write(' ');
    }
  }
}
