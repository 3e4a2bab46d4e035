package io.pdfworks.engine.stamp;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Token;
import io.pdfworks.engine.cos.Bytes;
import java.util.stream.IntStream;

/** How a page's content would keep a viewer from reading on to a stamp. */
enum Damage {
  NONE,
  /** It has junk, at which some viewers give up. */
  JUNK,
  /** It ends inside a string, an array or an inline image, which would swallow what follows. */
  CUT_OFF;

  /** Adds an operator for a moment, and sees whether it is read as one. */
  static Damage of(Bytes content) {
    int size = content.size();
    content.writeAscii("\nn");
    Operations operations = new Operations(content);
    boolean isRead = false;
    while (operations.next()) {
      isRead =
          operations.end() > size
              && operations.operator().equals("n")
              && !hasOpenBracket(operations);
    }
    content.truncate(size);
    if (!isRead) {
      return CUT_OFF;
    }
    return operations.isMalformed() ? JUNK : NONE;
  }

  private static boolean hasOpenBracket(Operations operation) {
    return IntStream.range(0, operation.count())
        .anyMatch(operand -> operation.kind(operand) == Token.OPEN);
  }
}
