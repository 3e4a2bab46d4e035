package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.structure.PageFrame;
import org.apache.pdfbox.cos.COSDictionary;

/** A width and a height in points. */
public record Size(double width, double height) {
  /** The longest side that viewers take for a page: 200 inches. */
  public static final int LONGEST_SIDE = 14_400;

  public static Size of(Paper paper) {
    return new Size(paper.width(), paper.height());
  }

  /** As it is displayed. */
  public static Size of(COSDictionary page) {
    PageFrame frame = PageFrame.of(page);
    return new Size(frame.width(), frame.height());
  }

  public double shorterSide() {
    return Math.min(width, height);
  }

  /** {@code AUTO} leaves it as it is. */
  public Size in(Orientation orientation) {
    return switch (orientation) {
      case AUTO -> this;
      case PORTRAIT -> isLandscape() ? turned() : this;
      case LANDSCAPE -> isLandscape() ? this : turned();
    };
  }

  /** The same shape, with no side longer than a page's may be. */
  public Size asPage() {
    double scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    return new Size(width * scale, height * scale);
  }

  public Size times(double factor) {
    return new Size(width * factor, height * factor);
  }

  /** The upright box round this one once it is turned. */
  public Size turned(double degrees) {
    Matrix turn = Matrix.rotation(degrees);
    double cos = Math.abs(turn.a());
    double sin = Math.abs(turn.b());
    return new Size(width * cos + height * sin, width * sin + height * cos);
  }

  /** The largest factor at which this fits into the room. */
  public double factorToFit(Size room) {
    return Math.min(room.width / width, room.height / height);
  }

  boolean isLandscape() {
    return width > height;
  }

  Size turned() {
    return new Size(/* width= */ height, /* height= */ width);
  }

  Box toBox() {
    return Boxes.at(0, 0, width, height);
  }
}
