package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.Span;
import java.util.Arrays;

/** Reads the operations in a stretch of a painting's content again. */
final class Excerpt {
  private final Bytes bytes;
  private final int offset;
  private final Operations op;

  Excerpt(Painting painting, Span span) {
    bytes = new Bytes(Arrays.copyOfRange(painting.content().array(), span.start(), span.end()));
    offset = span.start();
    op = new Operations(bytes);
  }

  Operations operations() {
    return op;
  }

  /** Of the current operation, in the whole content. */
  Span span() {
    return new Span(offset + op.start(), offset + op.end());
  }

  /** The current operation's operands from this one on. */
  void writeOperands(int first, Bytes out) {
    for (int at = first; at < op.count(); at++) {
      writeOperand(at, out);
    }
  }

  void writeOperand(int operand, Bytes out) {
    out.write(bytes.array(), op.startOf(operand), op.endOf(operand) - op.startOf(operand));
    out.write(' ');
  }
}
