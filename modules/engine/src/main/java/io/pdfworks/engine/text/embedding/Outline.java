package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.text.opentype.Table;
import java.util.Arrays;

/** The points of a simple TrueType glyph, for making it bolder. */
final class Outline {
  private static final int ON_CURVE_OR_OVERLAPPING = 0x41;
  private static final int X_IS_SHORT = 0x02;
  private static final int Y_IS_SHORT = 0x04;
  private static final int REPEATS = 0x08;

  /** Keeps the corner between two nearly opposite edges from growing into a spike. */
  private static final double SHARPEST = 0.4;

  private record Direction(double x, double y) {}

  private final Table data;
  private final int contours;
  private final byte[] flags;
  private final int[] xs;
  private final int[] ys;
  private int at;

  private Outline(Table data) {
    this.data = data;
    contours = data.s16(0);
    flags = new byte[endOf(contours - 1)];
    at = 12 + 2 * contours + data.u16(10 + 2 * contours);
    for (int point = 0; point < flags.length; ) {
      int flag = data.u8(at++);
      int count = 1 + ((flag & REPEATS) == 0 ? 0 : data.u8(at++));
      Arrays.fill(flags, point, point + count, (byte) flag);
      point += count;
    }
    xs = readCoordinates(X_IS_SHORT);
    ys = readCoordinates(Y_IS_SHORT);
  }

  /** Moves every edge outward. A composite glyph stays as it is, and grows with its components. */
  static byte[] thicken(byte[] glyph, int distance) {
    Table data = new Table(glyph);
    return glyph.length == 0 || data.s16(0) <= 0 ? glyph : new Outline(data).thickened(distance);
  }

  private byte[] thickened(int distance) {
    GlyphBox bounds = new GlyphBox();
    Words description = new Words();
    Words across = new Words();
    Words up = new Words();
    int lastX = 0;
    int lastY = 0;
    for (int contour = 0; contour < contours; contour++) {
      description.add(endOf(contour) - 1);
      for (int point = endOf(contour - 1); point < endOf(contour); point++) {
        Direction back = towardNeighbour(contour, point, -1);
        Direction ahead = towardNeighbour(contour, point, 1);
        // Ink lies to the right of a contour. This far to the left, both edges have moved alike.
        double reach = distance / Math.max(SHARPEST, 1 - back.x * ahead.x - back.y * ahead.y);
        int x = xs[point] + (int) Math.floor((back.y - ahead.y) * reach + 0.5);
        int y = ys[point] + (int) Math.floor((ahead.x - back.x) * reach + 0.5);
        bounds.include(x, y);
        across.add(x - lastX);
        up.add(y - lastY);
        lastX = x;
        lastY = y;
        flags[point] &= ON_CURVE_OR_OVERLAPPING;
      }
    }
    return bounds.glyph(
        contours, description.add(0).add(flags).add(across.toArray()).add(up.toArray()));
  }

  /** A vector of length 1 to the nearest point of the contour that is not at the same place. */
  private Direction towardNeighbour(int contour, int point, int step) {
    int start = endOf(contour - 1);
    int count = endOf(contour) - start;
    for (int i = 1; i < count; i++) {
      int other = start + (point - start + count + i * step) % count;
      double x = xs[other] - xs[point];
      double y = ys[other] - ys[point];
      double length = Math.sqrt(x * x + y * y);
      if (length > 0) {
        return new Direction(x / length, y / length);
      }
    }
    return new Direction(0, 0);
  }

  private int endOf(int contour) {
    return contour < 0 ? 0 : data.u16(10 + 2 * contour) + 1;
  }

  /** A flag three bits up gives a short step's sign, or else says that there is no step. */
  private int[] readCoordinates(int isShort) {
    int[] coordinates = new int[flags.length];
    for (int point = 0, value = 0; point < flags.length; point++) {
      boolean isPositiveOrSame = (flags[point] & (isShort << 3)) != 0;
      if ((flags[point] & isShort) != 0) {
        value += data.u8(at++) * (isPositiveOrSame ? 1 : -1);
      } else if (!isPositiveOrSame) {
        value += data.s16(at);
        at += 2;
      }
      coordinates[point] = value;
    }
    return coordinates;
  }
}
