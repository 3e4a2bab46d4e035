package io.pdfworks.engine.geometry;

import java.util.ArrayList;
import java.util.List;

/** A path, in the words of PDF: lines and cubic curves, in any number of pieces. */
public final class Contour {
  /** Each ends at its last point. A close has none, and leads back to where the piece began. */
  public enum Verb {
    MOVE,
    LINE,
    CURVE,
    CLOSE
  }

  /** The points are x and y in turn. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Segment(Verb verb, double[] points) {}

  private final List<Segment> segments = new ArrayList<>();

  public List<Segment> segments() {
    return segments;
  }

  public void add(Verb verb, double... points) {
    segments.add(new Segment(verb, points));
  }

  public void addRectangle(double x, double y, double width, double height) {
    add(Verb.MOVE, x, y);
    add(Verb.LINE, x + width, y);
    add(Verb.LINE, x + width, y + height);
    add(Verb.LINE, x, y + height);
    add(Verb.CLOSE);
  }
}
