package io.pdfworks.engine.image.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Syntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** A type 4 function's text as a flat list of steps, in which conditions have become jumps. */
final class CalculatorProgram {
  private static final int MOST_STEPS = 20_000;

  enum Operator {
    ABS,
    ADD,
    AND,
    ATAN,
    BITSHIFT,
    CEILING,
    COPY,
    COS,
    CVI,
    CVR,
    DIV,
    DUP,
    EQ,
    EXCH,
    EXP,
    FALSE,
    FLOOR,
    GE,
    GT,
    IDIV,
    INDEX,
    LE,
    LN,
    LOG,
    LT,
    MOD,
    MUL,
    NE,
    NEG,
    NOT,
    OR,
    POP,
    ROLL,
    ROUND,
    SIN,
    SQRT,
    SUB,
    TRUE,
    TRUNCATE,
    XOR,
    PUSH_NUMBER,
    JUMP_ALWAYS,
    JUMP_UNLESS
  }

  /** Pushes its operand, jumps to it, or has no use for it. */
  record Step(Operator operator, double operand) {}

  private final List<Step> steps = new ArrayList<>();

  /** For each open brace, the place of the jump that passes over what it holds. */
  private final Deque<Integer> open = new ArrayDeque<>();

  private int justClosed = -1;

  private CalculatorProgram() {}

  static Step[] parse(byte[] text) {
    CalculatorProgram program = new CalculatorProgram();
    // The outermost braces are taken as a condition that holds.
    program.add(Operator.TRUE, 0);
    for (int at = 0; at < text.length; ) {
      int start = at++;
      if (text[start] == '%') {
        while (at < text.length && text[at] != '\n' && text[at] != '\r') {
          at++;
        }
      } else if (!Syntax.isSpace(text[start] & 0xff)) {
        while (Syntax.isRegular(text[start] & 0xff)
            && at < text.length
            && Syntax.isRegular(text[at] & 0xff)) {
          at++;
        }
        program.take(new String(text, start, at - start, ISO_8859_1));
      }
    }
    if (!program.open.isEmpty()) {
      throw ColorSpaces.damaged();
    }
    return program.steps.toArray(new Step[0]);
  }

  private void take(String word) {
    int closed = justClosed;
    justClosed = -1;
    switch (word) {
      case "{" -> {
        open.push(steps.size());
        add(closed < 0 ? Operator.JUMP_UNLESS : Operator.JUMP_ALWAYS, 0);
        if (closed >= 0) {
          landHere(closed);
        }
      }
      case "}" -> {
        if (open.isEmpty()) {
          throw ColorSpaces.damaged();
        }
        justClosed = open.pop();
        landHere(justClosed);
      }
      case "if", "ifelse" -> {}
      default -> takeOperatorOrNumber(word);
    }
  }

  private void takeOperatorOrNumber(String word) {
    if (!word.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
      add(Operator.PUSH_NUMBER, number(word));
      return;
    }
    String name = word.toUpperCase(Locale.ROOT);
    add(
        Arrays.stream(Operator.values())
            .filter(operator -> operator.name().equals(name))
            .findFirst()
            .orElseThrow(ColorSpaces::damaged),
        0);
  }

  private static double number(String word) {
    int mark = Math.max(word.indexOf('e'), word.indexOf('E'));
    return mark < 0
        ? decimal(word)
        : decimal(word.substring(0, mark)) * Series.power(10, decimal(word.substring(mark + 1)));
  }

  private static double decimal(String word) {
    String plain = word.startsWith("+") ? word.substring(1) : word;
    if (plain.isEmpty()
        || !plain.chars().allMatch(c -> c == '-' || c == '.' || (c >= '0' && c <= '9'))) {
      throw ColorSpaces.damaged();
    }
    return new Decimal(plain.getBytes(ISO_8859_1)).floatValue();
  }

  private void add(Operator operator, double operand) {
    if (steps.size() == MOST_STEPS) {
      throw ColorSpaces.damaged();
    }
    steps.add(new Step(operator, operand));
  }

  private void landHere(int jump) {
    steps.set(jump, new Step(steps.get(jump).operator(), steps.size()));
  }
}
