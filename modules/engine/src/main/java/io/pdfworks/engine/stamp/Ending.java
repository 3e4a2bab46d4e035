package io.pdfworks.engine.stamp;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Token;
import io.pdfworks.engine.cos.Bytes;
import java.util.stream.IntStream;

/** Tells whether content was cut off inside a string, an array or an inline image. */
final class Ending {
  private Ending() {}

  /** Adds an operator for a moment, and sees whether it is read as one. */
  static boolean swallowsWhatFollows(Bytes content) {
    int size = content.size();
    content.writeAscii("\nn");
    boolean isRead = false;
    for (Operations operations = new Operations(content); operations.next(); ) {
      isRead =
          operations.end() > size
              && operations.operator().equals("n")
              && !hasOpenBracket(operations);
    }
    content.truncate(size);
    return !isRead;
  }

  private static boolean hasOpenBracket(Operations operation) {
    return IntStream.range(0, operation.count())
        .anyMatch(operand -> operation.kind(operand) == Token.OPEN);
  }
}
