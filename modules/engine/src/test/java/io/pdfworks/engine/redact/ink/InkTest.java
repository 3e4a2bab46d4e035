package io.pdfworks.engine.redact.ink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.content.PathWriter;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Judged by {@code java.awt.geom}. Half the cases lie on a grid, where edges and sides coincide.
 */
class InkTest {
  private static final int CASES = 400;
  private static final double MARGIN = 0.01;

  @Test
  void aCutPathFillsAsBeforeOutsideTheAreasAndHasNoEdgeInside() {
    for (int seed = 0; seed < CASES; seed++) {
      Dice dice = new Dice(seed);
      Contour path = dice.path();
      List<Area> areas = dice.areas();
      Contour cut = Ink.cutFill(path, areas);

      assertNoEdgeEnters(cut, true, areas, seed);
      for (int rule : new int[] {Path2D.WIND_EVEN_ODD, Path2D.WIND_NON_ZERO}) {
        Path2D before = shape(path, true, rule);
        Path2D after = shape(cut, true, rule);
        List<Point2D> changed =
            Stream.generate(dice::point)
                .limit(150)
                .filter(p -> !isIn(areas, p, MARGIN) && before.contains(p) != after.contains(p))
                .toList();
        assertThat(changed).as("seed %d", seed).isEmpty();
      }
    }
  }

  @Test
  void aCutStrokeKeepsAllThatIsOutsideTheAreasAndAddsNothing() {
    for (int seed = 0; seed < CASES / 10; seed++) {
      Dice dice = new Dice(seed);
      Contour path = dice.path();
      List<Area> areas = dice.areas();
      Contour cut = Ink.cutStroke(path, areas);

      assertNoEdgeEnters(cut, false, areas, seed);
      List<Line2D> before = lines(path, false);
      List<Line2D> after = lines(cut, false);
      assertThat(samples(before).filter(p -> !isIn(areas, p, 3 * MARGIN) && !isOn(after, p)))
          .as("lost, seed %d", seed)
          .isEmpty();
      assertThat(samples(after).filter(p -> !isOn(before, p))).as("new, seed %d", seed).isEmpty();
    }
  }

  @Test
  void anEdgeThatIsInsideIsSeenToEnter() {
    int entered = 0;
    for (int seed = 0; seed < CASES; seed++) {
      Dice dice = new Dice(seed);
      Contour path = dice.path();
      Area area = dice.areas().get(0);
      if (samples(lines(path, true)).anyMatch(p -> isIn(List.of(area), p, -MARGIN))) {
        assertThat(Ink.enters(path, true, area)).as("seed %d", seed).isTrue();
        entered++;
      }
    }
    assertThat(entered).isGreaterThan(CASES / 2);
  }

  @Test
  void aPathThatSurroundsOrTouchesTheAreaIsLeftAlone() {
    Contour frame = new Contour();
    frame.addRectangle(0, 0, 100, 100);
    List<Area> areas = List.of(new Bounds(0, 40, 60, 60).toArea());

    assertThat(Ink.cutFill(frame, areas)).isSameAs(frame);
    assertThat(Ink.cutStroke(frame, areas)).isSameAs(frame);
  }

  @Test
  void dotsAndShapesWhollyInsideLeaveNothing() {
    Contour marks = new Contour();
    marks.add(Contour.Verb.MOVE, 5, 5);
    marks.add(Contour.Verb.CLOSE);
    marks.add(Contour.Verb.MOVE, 6, 6);
    marks.add(Contour.Verb.LINE, 6, 6);
    marks.addRectangle(2, 2, 3, 3);
    marks.add(Contour.Verb.MOVE, 7, 7);
    List<Area> areas = List.of(new Bounds(0, 0, 10, 10).toArea());

    assertThat(Ink.cutStroke(marks, areas).segments()).isEmpty();
    assertThat(Ink.cutFill(marks, areas).segments()).isEmpty();
  }

  @Test
  void smallNumbersAreWrittenWithAsManyDigitsAsLargeOnes() {
    Contour path = new Contour();
    path.add(Contour.Verb.MOVE, 0.000123456789, -612.5);
    path.add(Contour.Verb.CURVE, 0, 1 / 3.0, 1e10, -1e-20, 2, 0.9999999999);
    path.add(Contour.Verb.CLOSE);
    Bytes out = new Bytes(0);
    PathWriter.write(path, out);

    assertThat(new String(out.toArray(), ISO_8859_1))
        .isEqualTo("0.000123456789 -612.5 m\n0 0.333333333 10000000000 0 2 1 c\nh\n");
  }

  private static void assertNoEdgeEnters(Contour cut, boolean closes, List<Area> areas, int seed) {
    List<Area> shrunk = areas.stream().map(area -> area.grown(-MARGIN)).toList();
    assertThat(samples(lines(cut, closes)).filter(p -> isIn(shrunk, p, 0)))
        .as("seed %d", seed)
        .isEmpty();
    assertThat(shrunk).as("seed %d", seed).noneMatch(area -> Ink.enters(cut, closes, area));
  }

  private static boolean isIn(List<Area> areas, Point2D point, double margin) {
    return areas.stream().anyMatch(area -> area.grown(margin).contains(point.getX(), point.getY()));
  }

  private static boolean isOn(List<Line2D> lines, Point2D point) {
    return lines.stream()
        .anyMatch(line -> line.getP1().distance(point) < MARGIN || line.ptSegDist(point) < MARGIN);
  }

  private static Stream<Point2D> samples(List<Line2D> lines) {
    return lines.stream()
        .flatMap(line -> Stream.of(0.1, 0.5, 0.9).map(share -> along(line, share)));
  }

  private static Point2D along(Line2D line, double share) {
    return new Point2D.Double(
        line.getX1() + share * (line.getX2() - line.getX1()),
        line.getY1() + share * (line.getY2() - line.getY1()));
  }

  private static List<Line2D> lines(Contour path, boolean closes) {
    List<Line2D> lines = new ArrayList<>();
    double[] at = new double[6];
    Point2D start = null;
    Point2D last = null;
    PathIterator steps =
        shape(path, closes, Path2D.WIND_NON_ZERO).getPathIterator(null, MARGIN / 4);
    for (; !steps.isDone(); steps.next()) {
      int verb = steps.currentSegment(at);
      Point2D next = verb == PathIterator.SEG_CLOSE ? start : new Point2D.Double(at[0], at[1]);
      if (verb == PathIterator.SEG_MOVETO) {
        start = next;
      } else {
        lines.add(new Line2D.Double(last, next));
      }
      last = next;
    }
    return lines;
  }

  private static Path2D shape(Contour path, boolean closes, int rule) {
    Path2D shape = new Path2D.Double(rule);
    for (Contour.Segment segment : path.segments()) {
      double[] p = segment.points();
      if (closes && segment.verb() == Contour.Verb.MOVE && shape.getCurrentPoint() != null) {
        shape.closePath();
      }
      switch (segment.verb()) {
        case MOVE -> shape.moveTo(p[0], p[1]);
        case LINE -> shape.lineTo(p[0], p[1]);
        case CURVE -> shape.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
        case CLOSE -> shape.closePath();
      }
    }
    if (closes && shape.getCurrentPoint() != null) {
      shape.closePath();
    }
    return shape;
  }

  private static final class Dice {
    private final Random random;
    private final boolean isOnGrid;

    Dice(int seed) {
      random = new Random(seed);
      isOnGrid = seed % 2 == 0;
    }

    Contour path() {
      Contour path = new Contour();
      for (int piece = random.nextInt(3); piece >= 0; piece--) {
        path.add(Contour.Verb.MOVE, numbers(2));
        for (int edge = random.nextInt(6); edge >= 0; edge--) {
          boolean isCurve = random.nextInt(3) == 0;
          path.add(isCurve ? Contour.Verb.CURVE : Contour.Verb.LINE, numbers(isCurve ? 6 : 2));
        }
        if (random.nextBoolean()) {
          path.add(Contour.Verb.CLOSE);
        }
        if (random.nextInt(3) == 0) {
          double[] n = numbers(4);
          path.addRectangle(n[0], n[1], n[2] - n[0], n[3] - n[1]);
        }
      }
      return path;
    }

    List<Area> areas() {
      return Stream.generate(this::area).limit(1 + random.nextInt(8)).toList();
    }

    Point2D point() {
      return new Point2D.Double(random.nextDouble(100), random.nextDouble(100));
    }

    private Area area() {
      double[] n = numbers(4);
      Matrix size = Matrix.scaling(n[0] - 55, 10 + 10 * Math.floor(n[1] / 30));
      Matrix turn = Matrix.rotation(isOnGrid ? 90 * random.nextInt(4) : random.nextInt(360));
      Matrix wide = Matrix.scaling(isOnGrid ? 2 : 1, 1);
      return new Area(wide.then(size).then(turn).then(Matrix.translation(n[2], n[3])));
    }

    private double[] numbers(int count) {
      return random
          .doubles(count, 0, 100)
          .map(n -> isOnGrid ? 10 * Math.rint(n / 10) : n)
          .toArray();
    }
  }
}
