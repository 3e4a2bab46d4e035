package io.pdfworks.engine.options;

/** Paper sizes in points, upright. */
public enum Paper {
  A4(595.28, 841.89),
  A3(841.89, 1190.55),
  A5(419.53, 595.28),
  LETTER(612, 792),
  LEGAL(612, 1008),
  TABLOID(792, 1224);

  private final double width;
  private final double height;

  Paper(double width, double height) {
    this.width = width;
    this.height = height;
  }

  public double width() {
    return width;
  }

  public double height() {
    return height;
  }
}
