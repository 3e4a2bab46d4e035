package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Spells an outline as a glyph of a compact font. */
final class Type2Glyph {
  private static final int HSTEM = 1;
  private static final int VSTEM = 3;
  private static final int VMOVE = 4;
  private static final int LINES = 5;
  private static final int HLINES = 6;
  private static final int VLINES = 7;
  private static final int CURVES = 8;
  private static final int ESCAPE = 12;
  private static final int END = 14;
  private static final int HSTEM_MASKED = 18;
  private static final int HINT_MASK = 19;
  private static final int MOVE = 21;
  private static final int HMOVE = 22;
  private static final int VSTEM_MASKED = 23;
  private static final int VHCURVES = 30;
  private static final int HVCURVES = 31;
  private static final int FLEX = 35;

  private static final int MOST_OPERANDS = 46;
  private static final int FLEX_DEPTH = 50;

  /** Numbers are held as the format's 16.16 fixed point, so that rounding never adds up. */
  private static final int ONE = 1 << 16;

  private final Bytes out = new Bytes(128);
  private int x;
  private int y;

  /** The operator whose operands are being written, and the one that could go on from them. */
  private int pending = -1;

  private int joinable = -1;
  private int operands;

  private Type2Glyph() {}

  static byte[] of(Contours outline) {
    Type2Glyph glyph = new Type2Glyph();
    glyph.number(fixed(outline.width));
    Contours.Accent accent = outline.accent;
    if (accent == null) {
      glyph.write(outline.steps);
    } else {
      glyph.operation(
          END,
          -1,
          fixed(accent.x()),
          fixed(accent.y()),
          fixed(accent.base()),
          fixed(accent.mark()));
      glyph.pending = -1;
    }
    glyph.flush();
    glyph.out.write(END);
    return glyph.out.toArray();
  }

  private void write(List<Contours.Step> steps) {
    List<Contours.Stem> stems = stemsOf(steps);
    boolean masked = steps.stream().filter(step -> !step.stems().isEmpty()).count() > 1;
    declare(stems, false, masked ? HSTEM_MASKED : HSTEM);
    declare(stems, true, masked ? VSTEM_MASKED : VSTEM);
    Contours.Step hints = null;
    for (Contours.Step step : steps) {
      if (step.kind() == Contours.Kind.HINTS) {
        hints = masked && !stems.isEmpty() ? step : null;
      } else {
        if (hints != null) {
          mask(stems, hints.stems());
          hints = null;
        }
        draw(step.kind(), offsets(step.points()));
      }
    }
  }

  /** In the order in which they are declared; none where they would not fit the stack. */
  private static List<Contours.Stem> stemsOf(List<Contours.Step> steps) {
    Set<Contours.Stem> stems =
        new TreeSet<>(
            Comparator.comparing(Contours.Stem::vertical)
                .thenComparingDouble(Contours.Stem::start)
                .thenComparingDouble(Contours.Stem::width));
    steps.forEach(step -> stems.addAll(step.stems()));
    long vertical = stems.stream().filter(Contours.Stem::vertical).count();
    return 2 * Math.max(vertical, stems.size() - vertical) > MOST_OPERANDS
        ? List.of()
        : List.copyOf(stems);
  }

  private void declare(List<Contours.Stem> stems, boolean vertical, int operator) {
    int edge = 0;
    for (Contours.Stem stem : stems) {
      if (stem.vertical() == vertical) {
        operation(operator, operator, fixed(stem.start()) - edge, fixed(stem.width()));
        edge = fixed(stem.start()) + fixed(stem.width());
      }
    }
  }

  private void mask(List<Contours.Stem> all, List<Contours.Stem> active) {
    flush();
    out.write(HINT_MASK);
    byte[] mask = new byte[(all.size() + 7) / 8];
    for (int at = 0; at < all.size(); at++) {
      mask[at / 8] |= (byte) (active.contains(all.get(at)) ? 0x80 >> (at % 8) : 0);
    }
    out.write(mask);
  }

  private void draw(Contours.Kind kind, int[] d) {
    switch (kind) {
      case MOVE -> straight(d, MOVE, HMOVE, VMOVE, false);
      case LINE -> straight(d, LINES, HLINES, VLINES, true);
      case CURVE -> {
        if (d[1] == 0 && d[4] == 0) {
          operation(HVCURVES, VHCURVES, d[0], d[2], d[3], d[5]);
        } else if (d[0] == 0 && d[5] == 0) {
          operation(VHCURVES, HVCURVES, d[1], d[2], d[3], d[4]);
        } else {
          operation(CURVES, CURVES, d);
        }
      }
      case FLEX -> {
        operation(ESCAPE, -1, d);
        number(FLEX_DEPTH * ONE);
        flush();
        out.write(FLEX);
      }
      case HINTS -> throw new IllegalArgumentException("Hints draw nothing");
    }
  }

  private void straight(int[] d, int slanted, int horizontal, int vertical, boolean chains) {
    if (d[1] == 0) {
      operation(horizontal, chains ? vertical : -1, d[0]);
    } else if (d[0] == 0) {
      operation(vertical, chains ? horizontal : -1, d[1]);
    } else {
      operation(slanted, chains ? slanted : -1, d);
    }
  }

  private int[] offsets(double[] points) {
    int[] offsets = new int[points.length];
    for (int at = 0; at < points.length; at += 2) {
      offsets[at] = fixed(points[at]) - x;
      offsets[at + 1] = fixed(points[at + 1]) - y;
      x += offsets[at];
      y += offsets[at + 1];
    }
    return offsets;
  }

  /** Adds the operands to the pending operator where that can go on with this one. */
  private void operation(int operator, int next, int... values) {
    if (operator != joinable || operands + values.length > MOST_OPERANDS) {
      flush();
      pending = operator;
    }
    Arrays.stream(values).forEach(this::number);
    operands += values.length;
    joinable = next;
  }

  private void flush() {
    if (pending >= 0) {
      out.write(pending);
    }
    pending = -1;
    joinable = -1;
    operands = 0;
  }

  private void number(int value) {
    if (value % ONE == 0) {
      CffDictionary.writeShort(out, value / ONE);
    } else {
      out.write(255);
      BigEndian.write32(out, value);
    }
  }

  /** Half the format's range, so that the difference of any two fits. */
  private static int fixed(double value) {
    if (!(Math.abs(value) < 1 << 14)) {
      throw new UnreadableFontException("a glyph is too large for a compact font");
    }
    return (int) Math.floor(value * ONE + 0.5);
  }
}
