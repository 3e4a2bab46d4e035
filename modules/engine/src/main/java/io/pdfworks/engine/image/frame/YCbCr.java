package io.pdfworks.engine.image.frame;

/** Turns brightness and two colour differences into RGB, as Rec. 601 has it. */
public enum YCbCr {
  FULL_RANGE(0, 255, 255),
  /** Black is 16 and white is 235. */
  VIDEO_RANGE(16, 219, 224);

  private static final int SHIFT = 16;

  private final int black;
  private final int brightness;
  private final int redByRed;
  private final int greenByRed;
  private final int greenByBlue;
  private final int blueByBlue;

  YCbCr(int black, int brightnessRange, int colorRange) {
    this.black = black;
    double color = (255 << SHIFT) / (double) colorRange;
    brightness = (255 << SHIFT) / brightnessRange;
    redByRed = (int) (1.402 * color);
    greenByRed = (int) (0.714136 * color);
    greenByBlue = (int) (0.344136 * color);
    blueByBlue = (int) (1.772 * color);
  }

  public void toRgb(int y, int cb, int cr, byte[] into, int at) {
    int gray = (y - black) * brightness + (1 << (SHIFT - 1));
    into[at] = clamped(gray + redByRed * (cr - 128));
    into[at + 1] = clamped(gray - greenByRed * (cr - 128) - greenByBlue * (cb - 128));
    into[at + 2] = clamped(gray + blueByBlue * (cb - 128));
  }

  private static byte clamped(int scaled) {
    return (byte) Math.max(0, Math.min(scaled >> SHIFT, 255));
  }
}
