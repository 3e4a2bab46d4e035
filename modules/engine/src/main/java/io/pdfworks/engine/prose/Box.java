package io.pdfworks.engine.prose;

/** Where something lies, in points from the top left corner of the page as it is displayed. */
public record Box(double left, double top, double width, double height) {
  /** For a format that has no geometry. */
  public static final Box NONE = new Box(0, 0, 0, 0);

  public double right() {
    return left + width;
  }

  public double bottom() {
    return top + height;
  }
}
