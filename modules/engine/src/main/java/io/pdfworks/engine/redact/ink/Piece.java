package io.pdfworks.engine.redact.ink;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Edges that follow each other. The line that closes a piece is among them. */
final class Piece {
  /** What follows its last edge. */
  enum Ending {
    OPEN,
    CLOSED,
    /** It is a move and no more, held as an edge of no length. It paints nothing. */
    UNDRAWN
  }

  private final List<Edge> edges;
  private final Ending ending;
  private final Bounds bounds;

  Piece(List<Edge> edges, Ending ending) {
    this.edges = edges;
    this.ending = ending;
    bounds = edges.stream().map(Edge::bounds).reduce(Bounds.NONE, Bounds::union);
  }

  static List<Piece> of(Contour path, boolean closesAll) {
    Reader reader = new Reader(closesAll);
    path.segments().forEach(reader::read);
    reader.finish(false);
    return reader.pieces;
  }

  static Contour joined(List<Piece> pieces) {
    Contour contour = new Contour();
    for (Piece piece : pieces) {
      if (piece.ending != Ending.UNDRAWN) {
        piece.addTo(contour);
      }
    }
    return contour;
  }

  List<Edge> edges() {
    return edges;
  }

  boolean isClosed() {
    return ending == Ending.CLOSED;
  }

  Bounds bounds() {
    return bounds;
  }

  Edge first() {
    return edges.get(0);
  }

  Edge last() {
    return edges.get(edges.size() - 1);
  }

  private void addTo(Contour contour) {
    contour.add(Contour.Verb.MOVE, first().start(Edge.X), first().start(Edge.Y));
    boolean closeDrawsLast = isClosed() && !last().isCurve();
    edges.subList(0, edges.size() - (closeDrawsLast ? 1 : 0)).forEach(edge -> edge.addTo(contour));
    if (isClosed()) {
      contour.add(Contour.Verb.CLOSE);
    }
  }

  private static final class Reader {
    private final List<Piece> pieces = new ArrayList<>();
    private final boolean closesAll;
    private List<Edge> edges = new ArrayList<>();
    private double[] start = {};
    private double[] current = {};
    private boolean hasMoved;

    Reader(boolean closesAll) {
      this.closesAll = closesAll;
    }

    void read(Contour.Segment segment) {
      double[] points = segment.points();
      if (segment.verb() == Contour.Verb.CLOSE) {
        finish(true);
        return;
      }
      double[] end = Arrays.copyOfRange(points, points.length - 2, points.length);
      // Viewers take a line from nowhere for a move.
      if (segment.verb() == Contour.Verb.MOVE || current.length == 0) {
        finish(false);
        start = end;
        hasMoved = true;
      } else {
        double[] all = Arrays.copyOf(current, 2 + points.length);
        System.arraycopy(points, 0, all, 2, points.length);
        edges.add(new Edge(all));
      }
      current = end;
    }

    void finish(boolean isClosed) {
      if (edges.isEmpty() && !hasMoved) {
        return;
      }
      Ending ending = isClosed || closesAll ? Ending.CLOSED : Ending.OPEN;
      if (edges.isEmpty() || (ending == Ending.CLOSED && !Arrays.equals(current, start))) {
        ending = edges.isEmpty() && !isClosed ? Ending.UNDRAWN : ending;
        edges.add(new Edge(current[0], current[1], start[0], start[1]));
      }
      pieces.add(new Piece(edges, ending));
      edges = new ArrayList<>();
      current = start;
      hasMoved = false;
    }
  }
}
