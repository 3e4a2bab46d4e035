package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import java.util.ArrayList;
import java.util.List;

/** The strokes of a pen on a pad, in the pad's own units with y running down. */
final class Handwriting {
  private static final int MOST_POINTS = 50_000;

  /** A pen's width is this share of the writing's height, within the two limits in points. */
  private static final double PEN_SHARE = 1.0 / 32;

  private static final double THINNEST = 0.6;
  private static final double THICKEST = 3;

  static final OptionType<Handwriting> TYPE =
      Regions.COORDINATE.list().list().map(Handwriting::new);

  private final List<double[]> strokes = new ArrayList<>();
  private final Bounds extent;

  private Handwriting(List<List<Double>> paths, String param) {
    if (paths.stream().mapToInt(List::size).sum() > 2 * MOST_POINTS) {
      throw Options.invalid(param, "has more than 50,000 points. Leave some out.");
    }
    for (List<Double> path : paths) {
      if (path.isEmpty() || path.size() % 2 != 0) {
        throw Options.invalid(
            param + "[" + strokes.size() + "]", "must be pairs of numbers: x, y, x, y and so on.");
      }
      strokes.add(path.stream().mapToDouble(Double::doubleValue).toArray());
    }
    extent = strokes.stream().map(Figures::around).reduce(Bounds.NONE, Bounds::union);
    if (extent.width() + extent.height() == 0) {
      throw Options.invalid(param, "has no stroke. Draw the signature first.");
    }
  }

  /** Operators that draw it as large as fits, in the middle of the room. */
  String fittedTo(Size room) {
    double wanted =
        Math.min(THICKEST, Math.max(THINNEST, extent.height() * factor(room, 0) * PEN_SHARE));
    double pen = Math.min(wanted, room.shorterSide() / 4);
    double factor = factor(room, pen);
    double left = (room.width() - extent.width() * factor) / 2;
    double top = (room.height() + extent.height() * factor) / 2;
    StringBuilder operators = new StringBuilder(Figures.roundPen(pen));
    for (double[] stroke : strokes) {
      double[] points = new double[stroke.length];
      for (int at = 0; at < points.length; at += 2) {
        points[at] = left + (stroke[at] - extent.left()) * factor;
        points[at + 1] = top - (stroke[at + 1] - extent.bottom()) * factor;
      }
      operators.append(Figures.smooth(points));
    }
    return operators.append("S\n").toString();
  }

  /** A straight stroke has no extent on one axis, where the quotient is infinite and so loses. */
  private double factor(Size room, double pen) {
    return Math.min((room.width() - pen) / extent.width(), (room.height() - pen) / extent.height());
  }
}
