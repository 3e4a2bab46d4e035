package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.image.UnreadableImageException;

/** Type 4: runs a PostScript calculation. True is -1, so that bitwise operators serve for both. */
final class Calculator implements TintFunction {
  private static final int DEEPEST_STACK = 256;

  /** For a whole image: a few seconds, and ten megapixels of all different colours at 100 steps. */
  private static final long MOST_WORK = 1_000_000_000;

  private final CalculatorProgram.Step[] steps;
  private final double[] stack = new double[DEEPEST_STACK];
  private final double[] rolled = new double[DEEPEST_STACK];
  private int size;
  private long work;

  Calculator(CalculatorProgram.Step[] steps) {
    this.steps = steps;
  }

  @Override
  public void apply(double[] inputs, double[] outputs) {
    System.arraycopy(inputs, 0, stack, 0, inputs.length);
    size = inputs.length;
    work += steps.length;
    if (work > MOST_WORK) {
      throw new UnreadableImageException(
          UnreadableImageException.Reason.TOO_LARGE, "has colours that take too long to work out");
    }
    for (int next = 0; next < steps.length; ) {
      CalculatorProgram.Step step = steps[next++];
      switch (step.operator()) {
        case PUSH_NUMBER -> push(step.operand());
        case JUMP_ALWAYS -> next = (int) step.operand();
        case JUMP_UNLESS -> next = pop() == 0 ? (int) step.operand() : next;
        case POP -> pop();
        case COPY -> copy((int) pop());
        case EXCH -> roll(1, 2);
        case ROLL -> roll((int) pop(), (int) pop());
        default -> push(result(step.operator()));
      }
    }
    System.arraycopy(stack, startOfTop(outputs.length), outputs, 0, outputs.length);
  }

  private double result(CalculatorProgram.Operator operator) {
    return switch (operator) {
      case TRUE -> truth(true);
      case FALSE -> truth(false);
      case DUP -> peek(0);
      case INDEX -> peek((int) pop());
      case ABS -> Math.abs(pop());
      case NEG -> -pop();
      case NOT -> ~(int) pop();
      case CEILING -> Math.ceil(pop());
      case FLOOR -> Math.floor(pop());
      case ROUND -> Math.floor(pop() + 0.5);
      case CVI, TRUNCATE -> (int) pop();
      case CVR -> pop();
      case SQRT -> Math.sqrt(Math.max(0, pop()));
      case SIN -> Series.sineOfDegrees(pop());
      case COS -> Series.sineOfDegrees(pop() + 90);
      case LN -> Series.ln(pop());
      case LOG -> Series.ln(pop()) / Series.LN_10;
      default -> {
        double second = pop();
        yield combine(operator, pop(), second);
      }
    };
  }

  private static double combine(CalculatorProgram.Operator operator, double a, double b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> b == 0 ? 0 : a / b;
      case IDIV -> b == 0 ? 0 : (int) (a / b);
      case MOD -> b == 0 ? 0 : a - b * (int) (a / b);
      case EXP -> Series.power(a, b);
      case ATAN -> Series.degreesOf(a, b);
      case AND -> (int) a & (int) b;
      case OR -> (int) a | (int) b;
      case XOR -> (int) a ^ (int) b;
      case BITSHIFT -> b >= 0 ? (int) a << (int) b : (int) a >>> (int) -b;
      case EQ -> truth(a == b);
      case NE -> truth(a != b);
      case GE -> truth(a >= b);
      case GT -> truth(a > b);
      case LE -> truth(a <= b);
      case LT -> truth(a < b);
      default -> throw new IllegalArgumentException(operator + " takes no two numbers");
    };
  }

  private static int truth(boolean holds) {
    return holds ? -1 : 0;
  }

  private void copy(int count) {
    for (int from = startOfTop(count), end = size; from < end; from++) {
      push(stack[from]);
    }
  }

  private void roll(int by, int count) {
    int start = startOfTop(count);
    work += count;
    System.arraycopy(stack, start, rolled, 0, count);
    for (int i = 0; i < count; i++) {
      stack[start + (i + by % count + count) % count] = rolled[i];
    }
  }

  private double peek(int depth) {
    return stack[startOfTop(depth < 0 ? depth : depth + 1)];
  }

  private double pop() {
    size = startOfTop(1);
    return stack[size];
  }

  /** Keeps out infinities, whose casts would not be the same on both hosts. */
  private void push(double value) {
    if (size == stack.length) {
      throw ColorSpaces.damaged();
    }
    stack[size++] = Numbers.clamp(value, Integer.MIN_VALUE + 1, Integer.MAX_VALUE);
  }

  private int startOfTop(int count) {
    if (count < 0 || count > size) {
      throw ColorSpaces.damaged();
    }
    return size - count;
  }
}
