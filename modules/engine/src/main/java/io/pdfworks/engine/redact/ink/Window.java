package io.pdfworks.engine.redact.ink;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import java.util.ArrayList;
import java.util.List;

/** An area, against which edges are tested in its own unit square. */
record Window(Area area, Matrix toUnit) {
  /** An edge this near to a side, as a share of the area's size, runs along it and not within. */
  private static final double ON_THE_SIDE = 1e-7;

  /** A flat area has no inside, and gives none. */
  static List<Window> of(List<Area> areas) {
    List<Window> windows = new ArrayList<>();
    for (Area area : areas) {
      Matrix toUnit = area.toUnit();
      if (toUnit != null) {
        windows.add(new Window(area, toUnit));
      }
    }
    return windows;
  }

  boolean isEnteredBy(Piece piece) {
    return piece.bounds().meets(area.bounds())
        && piece.edges().stream().anyMatch(edge -> !within(edge).isEmpty());
  }

  /** The stretches that are left of a piece that enters. Each begins and ends where it was cut. */
  List<Piece> outside(Piece piece) {
    List<List<Edge>> stretches = new ArrayList<>();
    List<Edge> stretch = new ArrayList<>();
    for (Edge edge : piece.edges()) {
      double place = 0;
      for (Range inside : within(edge)) {
        if (inside.from > place) {
          stretch.add(edge.part(place, inside.from));
        }
        stretches.add(stretch);
        stretch = new ArrayList<>();
        place = inside.to;
      }
      if (place < 1) {
        stretch.add(place == 0 ? edge : edge.part(place, 1));
      }
    }
    if (piece.isClosed()) {
      stretch.addAll(stretches.remove(0));
    }
    stretches.add(stretch);
    return stretches.stream()
        .filter(edges -> !edges.isEmpty())
        .map(edges -> new Piece(edges, Piece.Ending.OPEN))
        .toList();
  }

  private List<Range> within(Edge edge) {
    if (!edge.bounds().meets(area.bounds())) {
      return List.of();
    }
    Edge unit = edge.transformed(toUnit);
    double[] places = unit.landmarks();
    List<Range> ranges = new ArrayList<>();
    double entry = -1;
    for (int at = 1; at < places.length; at++) {
      if (places[at] - places[at - 1] < Range.SHORTEST) {
        continue;
      }
      double middle = (places[at - 1] + places[at]) / 2;
      boolean isInside = isInside(unit.at(Edge.X, middle)) && isInside(unit.at(Edge.Y, middle));
      if (isInside && entry < 0) {
        entry = places[at - 1] < Range.SHORTEST ? 0 : places[at - 1];
      } else if (!isInside && entry >= 0) {
        ranges.add(new Range(entry, places[at - 1]));
        entry = -1;
      }
    }
    if (entry >= 0) {
      ranges.add(new Range(entry, 1));
    }
    return ranges;
  }

  private static boolean isInside(double coordinate) {
    return coordinate > ON_THE_SIDE && coordinate < 1 - ON_THE_SIDE;
  }

  private record Range(double from, double to) {
    /** Places nearer to each other than this differ by rounding alone. */
    static final double SHORTEST = 1e-12;
  }
}
