package io.pdfworks.engine.exposure;

import io.pdfworks.engine.scene.Paint;

/** Judges colours, which are RGB in one number. The negative numbers are no colours. */
final class Colors {
  /** Something is painted, but it is not known how it looks. */
  static final int UNKNOWN = Paint.UNKNOWN;

  static final int CLEAR = -2;

  /** It hides what is beneath, in a colour that is not known, such as a spot colour. */
  static final int SOLID = -3;

  private static final int DARKEST_THAT_SHOWS_INK = 72;
  private static final int DARKEST_PAPER = 235;
  private static final int LEAST_CONTRAST = 28;

  private Colors() {}

  static int of(int red, int green, int blue) {
    return (red << 16) | (green << 8) | blue;
  }

  static int of(Paint paint) {
    return paint.rgb() == Paint.UNKNOWN && !paint.isPattern() ? SOLID : paint.rgb();
  }

  static boolean isOpaque(int color) {
    return color >= 0 || color == SOLID;
  }

  /** The opacity is from 0 to 255. */
  static int onWhite(int color, int opacity) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      mixed |= (0xff - (0xff - ((color >> shift) & 0xff)) * opacity / 0xff) << shift;
    }
    return mixed;
  }

  static boolean isDark(int color) {
    return color >= 0 && distance(color, 0) < DARKEST_THAT_SHOWS_INK;
  }

  static boolean isPaper(int color) {
    return color >= 0 && distance(color, 0xffffff) <= 255 - DARKEST_PAPER;
  }

  static boolean lookAlike(int one, int other) {
    return one >= 0 && other >= 0 && distance(one, other) < LEAST_CONTRAST;
  }

  /** In the channel in which they differ most. */
  static int distance(int one, int other) {
    int most = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      most = Math.max(most, Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)));
    }
    return most;
  }
}
