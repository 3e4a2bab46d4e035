package io.pdfworks.engine.prose;

/** Where something lies, in points from the top left corner of its {@link Folio}. */
public record Box(double left, double top, double width, double height) {
  /** For a format that has no geometry. */
  public static final Box NONE = new Box(0, 0, 0, 0);

  public double right() {
    return left + width;
  }

  public double bottom() {
    return top + height;
  }

  public static Box between(double left, double top, double right, double bottom) {
    return new Box(left, top, right - left, bottom - top);
  }

  public double centreX() {
    return left + width / 2;
  }

  public double centreY() {
    return top + height / 2;
  }

  public double area() {
    return width * height;
  }

  public Box union(Box other) {
    return between(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right(), other.right()),
        Math.max(bottom(), other.bottom()));
  }

  /** On every side. */
  public Box grown(double margin) {
    return new Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
  }

  /** How much of their widths they share. Negative by the gap where they share none. */
  public double sharedWidth(Box other) {
    return Math.min(right(), other.right()) - Math.max(left, other.left);
  }

  /** The same of their heights. */
  public double sharedHeight(Box other) {
    return Math.min(bottom(), other.bottom()) - Math.max(top, other.top);
  }

  /** Whether no more than this lies between them, either way. */
  public boolean isNear(Box other, double gap) {
    return sharedWidth(other) >= -gap && sharedHeight(other) >= -gap;
  }

  public boolean holdsCentreOf(Box other) {
    return Math.abs(other.centreX() - centreX()) <= width / 2
        && Math.abs(other.centreY() - centreY()) <= height / 2;
  }

  public boolean holds(Box other) {
    return left <= other.left
        && top <= other.top
        && right() >= other.right()
        && bottom() >= other.bottom();
  }
}
