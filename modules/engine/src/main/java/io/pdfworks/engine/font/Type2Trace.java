package io.pdfworks.engine.font;

import java.util.ArrayList;
import java.util.List;

/** Runs glyphs of a compact font only to learn what else they draw with. */
final class Type2Trace {
  private static final int DEEPEST = 16;

  /** Ten times what the largest real font takes, and a bound on pieces made to call each other. */
  private static final int MOST_STEPS = 50_000_000;

  private static final int FIXED_POINT = 255;

  private final CffSubroutines global;
  private final List<Integer> stack = new ArrayList<>();
  private int steps;
  private int stems;

  Type2Trace(CffSubroutines global) {
    this.global = global;
  }

  /** Gives the standard codes of the letter and the accent that it is put together from, if any. */
  List<Integer> run(byte[] glyph, CffSubroutines local) {
    stack.clear();
    stems = 0;
    boolean ended = run(glyph, local, 0);
    return ended && stack.size() >= 4
        ? List.copyOf(stack.subList(stack.size() - 2, stack.size()))
        : List.of();
  }

  /** True once the glyph has ended. */
  private boolean run(byte[] code, CffSubroutines local, int depth) {
    for (int at = 0; at < code.length; ) {
      if (depth > DEEPEST || ++steps > MOST_STEPS) {
        throw new UnreadableFontException("a glyph never ends");
      }
      int first = code[at] & 0xff;
      if (first == FIXED_POINT) {
        stack.add(BigEndian.i32(code, at + 1) >> 16);
        at += 5;
      } else if (first >= 32 || first == 28) {
        stack.add(CffEntries.shortAt(code, at));
        at = CffEntries.endOfShort(code, at);
      } else if (first == 10 || first == 29) {
        int number = stack.isEmpty() ? Integer.MIN_VALUE : stack.removeLast();
        if (run((first == 10 ? local : global).call(number), local, depth + 1)) {
          return true;
        }
        at++;
      } else if (first == 11 || first == 14) {
        return first == 14;
      } else {
        at += 1 + bytesAfter(first, code, at);
        stack.clear();
      }
    }
    return false;
  }

  /** A hint mask has a bit for each stem so far, so those have to be counted. */
  private int bytesAfter(int operator, byte[] code, int at) {
    return switch (operator) {
      case 1, 3, 18, 19, 20, 23 -> {
        stems += stack.size() / 2;
        yield operator == 19 || operator == 20 ? (stems + 7) / 8 : 0;
      }
      case 12 -> {
        int second = BigEndian.u8(code, at + 1);
        if (second != 0 && second < 34) {
          throw new UnreadableFontException("a glyph does arithmetic");
        }
        yield 1;
      }
      default -> 0;
    };
  }
}
