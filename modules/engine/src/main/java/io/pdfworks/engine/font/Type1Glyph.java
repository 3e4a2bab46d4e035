package io.pdfworks.engine.font;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a Type 1 glyph's program, subroutines and all, to get its outline. */
final class Type1Glyph {
  private static final int ESCAPE = 12;
  private static final int DEEPEST_CALL = 10;
  private static final int MOST_OPERATIONS = 20_000;
  private static final int FLEX_COORDINATES = 14;

  private final List<byte[]> subroutines;
  private final Contours outline = new Contours();
  private final double[] stack = new double[48];
  private final Deque<Double> results = new ArrayDeque<>();
  private List<Contours.Stem> stems = new ArrayList<>();
  private @Nullable List<Double> flex;
  private int size;
  private int operations;
  private boolean ended;
  private boolean inContour;
  private double bearingX;
  private double bearingY;
  private double x;
  private double y;

  private Type1Glyph(List<byte[]> subroutines) {
    this.subroutines = subroutines;
    outline.steps.add(new Contours.Step(Contours.Kind.HINTS, new double[0], stems));
  }

  static Contours outline(byte[] program, List<byte[]> subroutines) {
    Type1Glyph glyph = new Type1Glyph(subroutines);
    glyph.run(program, 0);
    return glyph.outline;
  }

  private void run(byte[] program, int depth) {
    for (int at = 0; at < program.length && !ended; ) {
      require(++operations < MOST_OPERATIONS && depth < DEEPEST_CALL);
      int first = program[at++] & 0xff;
      if (first == 255) {
        push(BigEndian.i32(program, at));
        at += 4;
      } else if (first >= 247) {
        int magnitude = (first - 247) % 4 * 256 + BigEndian.u8(program, at++) + 108;
        push(first < 251 ? magnitude : -magnitude);
      } else if (first >= 32) {
        push(first - 139);
      } else if (first == 10) {
        int index = (int) pop();
        require(index >= 0 && index < subroutines.size() && subroutines.get(index) != null);
        run(subroutines.get(index), depth + 1);
      } else if (first == 11) {
        return;
      } else if (first == ESCAPE) {
        applyEscaped(BigEndian.u8(program, at++));
      } else {
        apply(first);
      }
    }
  }

  private void apply(int operator) {
    double[] n = stack;
    switch (operator) {
      case 1 -> take(2, () -> stem(false, 0));
      case 3 -> take(2, () -> stem(true, 0));
      case 4 -> take(1, () -> move(0, n[0]));
      case 21 -> take(2, () -> move(n[0], n[1]));
      case 22 -> take(1, () -> move(n[0], 0));
      case 5 -> take(2, () -> draw(Contours.Kind.LINE, n[0], n[1]));
      case 6 -> take(1, () -> draw(Contours.Kind.LINE, n[0], 0));
      case 7 -> take(1, () -> draw(Contours.Kind.LINE, 0, n[0]));
      case 8 -> take(6, () -> draw(Contours.Kind.CURVE, n[0], n[1], n[2], n[3], n[4], n[5]));
      case 30 -> take(4, () -> draw(Contours.Kind.CURVE, 0, n[0], n[1], n[2], n[3], 0));
      case 31 -> take(4, () -> draw(Contours.Kind.CURVE, n[0], 0, n[1], n[2], 0, n[3]));
      case 9 -> take(0, () -> inContour = false);
      case 13 -> take(2, () -> begin(n[0], 0, n[1]));
      case 14 -> ended = true;
      default -> require(false);
    }
  }

  private void applyEscaped(int operator) {
    double[] n = stack;
    switch (operator) {
      // A hint on dots, and the end of a flex: neither moves anything.
      case 0, 33 -> size = 0;
      case 1, 2 -> take(6, () -> IntStream.of(0, 2, 4).forEach(at -> stem(operator == 1, at)));
      case 6 ->
          take(
              5,
              () -> {
                outline.accent =
                    new Contours.Accent(bearingX + n[1] - n[0], n[2], (int) n[3], (int) n[4]);
                ended = true;
              });
      case 7 -> take(4, () -> begin(n[0], n[1], n[2]));
      case 12 -> {
        double divisor = pop();
        require(divisor != 0);
        push(pop() / divisor);
      }
      case 16 -> callPostScript((int) pop(), (int) pop());
      case 17 -> {
        require(!results.isEmpty());
        push(results.pop());
      }
      default -> require(false);
    }
  }

  /**
   * Only the four procedures that every font has: three for a flex, and one that replaces hints.
   */
  private void callPostScript(int procedure, int arguments) {
    results.clear();
    for (int taken = 0; taken < arguments; taken++) {
      results.push(pop());
    }
    switch (procedure) {
      case 0 -> {
        require(flex != null && flex.size() == FLEX_COORDINATES && arguments == 3);
        double[] points =
            Objects.requireNonNull(flex).stream()
                .skip(2)
                .mapToDouble(Double::doubleValue)
                .toArray();
        outline.steps.add(new Contours.Step(Contours.Kind.FLEX, points, List.of()));
        flex = null;
      }
      case 1 -> {
        openContour();
        flex = new ArrayList<>();
      }
      case 2 -> {
        require(flex != null);
        Objects.requireNonNull(flex).addAll(List.of(x, y));
      }
      case 3 -> {
        stems = new ArrayList<>();
        outline.steps.add(new Contours.Step(Contours.Kind.HINTS, new double[0], stems));
      }
      default -> require(false);
    }
  }

  private void begin(double left, double bottom, double width) {
    bearingX = left;
    bearingY = bottom;
    x = left;
    y = bottom;
    outline.width = width;
  }

  private void stem(boolean vertical, int at) {
    double start = (vertical ? bearingX : bearingY) + stack[at];
    double width = stack[at + 1];
    stems.add(new Contours.Stem(vertical, Math.min(start, start + width), Math.abs(width)));
  }

  private void move(double right, double up) {
    x += right;
    y += up;
    inContour &= flex != null;
  }

  private void draw(Contours.Kind kind, double... offsets) {
    openContour();
    for (int at = 0; at < offsets.length; at += 2) {
      x += offsets[at];
      y += offsets[at + 1];
      offsets[at] = x;
      offsets[at + 1] = y;
    }
    outline.steps.add(new Contours.Step(kind, offsets, List.of()));
  }

  private void openContour() {
    if (!inContour) {
      outline.steps.add(new Contours.Step(Contours.Kind.MOVE, new double[] {x, y}, List.of()));
      inContour = true;
    }
  }

  private void take(int operands, Runnable action) {
    require(size == operands);
    action.run();
    size = 0;
  }

  private void push(double value) {
    require(size < stack.length);
    stack[size++] = value;
  }

  private double pop() {
    require(size > 0);
    return stack[--size];
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new UnreadableFontException("a glyph's program is unusual or damaged");
    }
  }
}
