package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;

/** A stretch of a painting's content. The end is exclusive. */
public record Span(int start, int end) {
  public static Span of(Operations op) {
    return new Span(op.start(), op.end());
  }

  public static Span ofOperand(Operations op, int operand) {
    return new Span(op.startOf(operand), op.endOf(operand));
  }
}
