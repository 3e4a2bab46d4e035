package io.pdfworks.engine.stamp;

/** Red, green and blue, each from 0 to 255. */
public record Color(int red, int green, int blue) {
  public static final Color BLACK = new Color(0, 0, 0);
  public static final Color WHITE = new Color(255, 255, 255);

  public boolean isGray() {
    return red == green && green == blue;
  }
}
