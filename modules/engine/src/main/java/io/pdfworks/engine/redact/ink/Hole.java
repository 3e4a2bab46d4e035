package io.pdfworks.engine.redact.ink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Takes one area out of a filled path. The stretches outside it stay, and their ends are linked
 * along its rim. However that is done, every point outside keeps its winding number; the links are
 * chosen so that inside it is zero.
 *
 * <p>A place on the rim is a bearing from the centre: the corners are 0, 1, 2 and 3.
 */
final class Hole {
  private static final int FULL_TURN = 4;
  private static final int DEEPEST_SPLIT = 40;

  private final Window window;
  private final List<Piece> result = new ArrayList<>();
  private final List<Piece> stretches = new ArrayList<>();
  private final List<Gate> gates = new ArrayList<>();

  /** Where a stretch arrives at the rim (a step of 1) or leaves it (-1). */
  private record Gate(int stretch, double bearing, int step) {}

  /** How the path goes on from the end of a stretch: round the rim, by so much, to another. */
  private record Link(double from, double turn, int next) {}

  private Hole(Window window) {
    this.window = window;
  }

  static List<Piece> punch(List<Piece> pieces, Window window) {
    Hole hole = new Hole(window);
    for (Piece piece : pieces) {
      if (window.isEnteredBy(piece)) {
        window.outside(piece).forEach(hole::addStretch);
      } else {
        hole.result.add(piece);
      }
    }
    hole.gates.sort(Comparator.comparingDouble(Gate::bearing));
    hole.close(hole.link(-hole.windingWithoutLinksAcrossZero()));
    return hole.result;
  }

  private void addStretch(Piece stretch) {
    Edge first = stretch.first().transformed(window.toUnit());
    Edge last = stretch.last().transformed(window.toUnit());
    gates.add(new Gate(stretches.size(), bearing(first, 0), -1));
    gates.add(new Gate(stretches.size(), bearing(last, 1), 1));
    stretches.add(stretch);
  }

  /** How often the path would go round the centre if no link passed the first corner. */
  private int windingWithoutLinksAcrossZero() {
    double turn = 0;
    for (Piece piece : result) {
      turn += piece.bounds().meets(window.area().bounds()) ? turn(piece) : 0;
    }
    for (Gate gate : gates) {
      turn += (gate.step > 0 ? turn(stretches.get(gate.stretch)) : 0) - gate.step * gate.bearing;
    }
    return (int) Math.floor(turn / FULL_TURN + 0.5);
  }

  /**
   * Walks round the rim, counting the links that must run along it side by side. Each lane is
   * opened and closed by gates in turn; those above zero run forwards and the others backwards.
   */
  private Link[] link(int lanesAtZero) {
    Map<Integer, List<Gate>> byLane = new TreeMap<>();
    int lanes = lanesAtZero;
    int fewest = lanes;
    int most = lanes;
    for (Gate gate : gates) {
      byLane.computeIfAbsent(Math.max(lanes, lanes + gate.step), _ -> new ArrayList<>()).add(gate);
      lanes += gate.step;
      fewest = Math.min(fewest, lanes);
      most = Math.max(most, lanes);
    }
    for (int loop = 0; loop < Math.max(fewest, -most); loop++) {
      addLoop(fewest > 0 ? FULL_TURN : -FULL_TURN);
    }
    Link[] links = new Link[stretches.size()];
    byLane.forEach((lane, own) -> linkLane(own, lane > 0 ? 1 : -1, links));
    return links;
  }

  private static void linkLane(List<Gate> lane, int direction, Link[] links) {
    for (int at = 0; at < lane.size(); at++) {
      Gate arrival = lane.get(at);
      if (arrival.step > 0) {
        int next = (at + direction + lane.size()) % lane.size();
        Gate departure = lane.get(next);
        double wrap = next == at + direction ? 0 : direction * FULL_TURN;
        links[arrival.stretch] =
            new Link(
                arrival.bearing, departure.bearing - arrival.bearing + wrap, departure.stretch);
      }
    }
  }

  private void close(Link[] links) {
    boolean[] isUsed = new boolean[links.length];
    for (int first = 0; first < links.length; first++) {
      List<Edge> edges = new ArrayList<>();
      for (int at = first; !isUsed[at]; at = links[at].next) {
        isUsed[at] = true;
        Edge last = stretches.get(at).last();
        Edge next = stretches.get(links[at].next).first();
        edges.addAll(stretches.get(at).edges());
        edges.addAll(
            alongRim(
                new double[] {last.end(Edge.X), last.end(Edge.Y)},
                links[at],
                new double[] {next.start(Edge.X), next.start(Edge.Y)}));
      }
      if (!edges.isEmpty()) {
        result.add(new Piece(edges, Piece.Ending.CLOSED));
      }
    }
  }

  private void addLoop(int turn) {
    List<Edge> edges = alongRim(corner(0), new Link(0, turn, 0), corner(0));
    result.add(new Piece(edges, Piece.Ending.CLOSED));
  }

  private List<Edge> alongRim(double[] from, Link link, double[] to) {
    int direction = link.turn < 0 ? -1 : 1;
    List<Edge> edges = new ArrayList<>();
    double[] here = from;
    int corner = (int) (direction > 0 ? Math.floor(link.from) : Math.ceil(link.from)) + direction;
    for (; Math.abs(corner - link.from) < Math.abs(link.turn); corner += direction) {
      double[] there = corner(corner);
      edges.add(new Edge(here[0], here[1], there[0], there[1]));
      here = there;
    }
    edges.add(new Edge(here[0], here[1], to[0], to[1]));
    return edges;
  }

  private double[] corner(int bearing) {
    int at = 2 * (bearing & (FULL_TURN - 1));
    return Arrays.copyOfRange(window.area().corners(), at, at + 2);
  }

  private double turn(Piece piece) {
    double turn = 0;
    for (Edge edge : piece.edges()) {
      turn += turn(edge.transformed(window.toUnit()), 0);
    }
    return turn;
  }

  /** An edge that lies to one side of the centre goes less than half way round it. */
  private static double turn(Edge unit, int depth) {
    if (unit.isCurve() && depth < DEEPEST_SPLIT && unit.bounds().contains(0.5, 0.5)) {
      return turn(unit.part(0, 0.5), depth + 1) + turn(unit.part(0.5, 1), depth + 1);
    }
    double turn = bearing(unit, 1) - bearing(unit, 0);
    return turn - FULL_TURN * Math.floor(turn / FULL_TURN + 0.5);
  }

  private static double bearing(Edge unit, double place) {
    double x = unit.at(Edge.X, place) - 0.5;
    double y = unit.at(Edge.Y, place) - 0.5;
    if (Math.abs(y) >= Math.abs(x)) {
      return (y < 0 ? 0.5 : 2.5) - x / y / 2;
    }
    return (x > 0 ? 1.5 : 3.5) + y / x / 2;
  }
}
