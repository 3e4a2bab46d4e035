package io.pdfworks.engine.stamp;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.structure.PageFrame;
import org.apache.pdfbox.cos.COSDictionary;

/** A width and a height in points. */
public record Size(double width, double height) {
  /** As displayed. */
  public static Size of(COSDictionary page) {
    PageFrame frame = PageFrame.of(page);
    return new Size(frame.width(), frame.height());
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
}
