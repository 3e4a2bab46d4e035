package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.layout.Block;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What lies round the paragraphs of one direction on a page, in their frame. */
public final class Surroundings {
  /** In points. Anything shorter is a tick or part of a picture. */
  private static final double SHORTEST_WALL = 5;

  private static final double NARROWEST_MARGIN = 18;
  private static final double WIDEST_MARGIN = 90;

  /** In ems. Narrower text is a label or a cell, and says nothing of the column. */
  static final double NARROWEST_COLUMN = 16;

  record Neighbour(Block block, Bounds bounds) {}

  /** From left to right. */
  record Stretch(double left, double right) {
    double centre() {
      return (left + right) / 2;
    }
  }

  private final Bounds page;
  private final List<Neighbour> texts = new ArrayList<>();
  private final List<Bounds> walls = new ArrayList<>();

  Surroundings(Frame frame, Scene scene, List<Block> blocks, Box visible) {
    page = frame.of(Bounds.of(visible));
    blocks.forEach(block -> texts.add(new Neighbour(block, frame.of(block.bounds()))));
    for (Mark mark : scene.marks()) {
      if (mark instanceof PlacedImage) {
        Bounds image = frame.of(mark.bounds());
        addWall(image.left(), image.bottom(), image.left(), image.top());
        addWall(image.right(), image.bottom(), image.right(), image.top());
      } else if (mark instanceof Shape shape && isSeen(shape)) {
        addWalls(shape.contour(), shape.setting().matrix().then(frame.fromPage()));
      }
    }
  }

  public Bounds page() {
    return page;
  }

  /** Whether the area meets text other than the block's own. */
  @SuppressWarnings("ReferenceEquality")
  public boolean meetsText(Bounds area, Block own) {
    return texts.stream().anyMatch(text -> text.block != own && text.bounds.meets(area));
  }

  /** As far as the rows could grow sideways before they met text, a rule or a picture. */
  Stretch freeBeside(List<Row> rows, Bounds own) {
    double em = rows.get(0).em();
    Bounds core =
        new Bounds(
            page.left(),
            rows.get(rows.size() - 1).baseline() + em / 5,
            page.right(),
            rows.get(0).baseline() + em / 2);
    Stretch free = new Stretch(page.left(), page.right());
    for (Bounds wall : walls) {
      free = wall.meets(core) ? narrowed(free, wall, own, em / 6) : free;
    }
    for (Neighbour text : texts) {
      free = text.bounds.meets(core) ? narrowed(free, text.bounds, own, em / 2) : free;
    }
    return free;
  }

  /** The edges of the running text that is nearest above or below, else the page's margins. */
  Stretch column(Bounds own, double em) {
    return stacked(own).stream()
        .filter(text -> text.block.lines().size() > 1)
        .map(Neighbour::bounds)
        .filter(other -> other.width() > NARROWEST_COLUMN * em)
        .filter(other -> other.left() < own.left() + em && other.right() > own.right() - em)
        .findFirst()
        .map(other -> new Stretch(other.left(), other.right()))
        .orElseGet(this::margins);
  }

  /** The texts above and below, nearest first. */
  List<Neighbour> stacked(Bounds own) {
    Bounds strip = new Bounds(own.left(), page.bottom(), own.right(), page.top());
    return texts.stream()
        .filter(text -> text.bounds.meets(strip) && !text.bounds.equals(own))
        .sorted(Comparator.comparingDouble(text -> gapBetween(text.bounds, own)))
        .toList();
  }

  static double gapBetween(Bounds a, Bounds b) {
    return Math.max(a.bottom() - b.top(), b.bottom() - a.top());
  }

  private Stretch margins() {
    Bounds all = texts.stream().map(Neighbour::bounds).reduce(Bounds.NONE, Bounds::union);
    double blank = Math.min(all.left() - page.left(), page.right() - all.right());
    double margin = Math.max(NARROWEST_MARGIN, Math.min(blank, WIDEST_MARGIN));
    return new Stretch(page.left() + margin, page.right() - margin);
  }

  private static Stretch narrowed(Stretch free, Bounds obstacle, Bounds own, double clearance) {
    if (obstacle.left() >= own.right() - clearance) {
      return new Stretch(free.left, Math.min(free.right, obstacle.left() - clearance));
    }
    return obstacle.right() <= own.left() + clearance
        ? new Stretch(Math.max(free.left, obstacle.right() + clearance), free.right)
        : free;
  }

  /** Word lays a white box behind many a line. */
  private static boolean isSeen(Shape shape) {
    return shape.isStroked() || (shape.isFilled() && shape.setting().fill().rgb() != 0xffffff);
  }

  private void addWalls(Contour contour, Matrix toFrame) {
    double[] first = {0, 0};
    double[] last = first;
    for (Contour.Segment segment : contour.segments()) {
      double[] points = segment.points();
      int end = points.length - 2;
      double[] next =
          end < 0
              ? first
              : new double[] {
                toFrame.x(points[end], points[end + 1]), toFrame.y(points[end], points[end + 1])
              };
      if (segment.verb() == Contour.Verb.MOVE) {
        first = next;
      } else {
        addWall(last[0], last[1], next[0], next[1]);
      }
      last = next;
    }
  }

  private void addWall(double x, double y, double otherX, double otherY) {
    if (Math.abs(x - otherX) < 1 && Math.abs(y - otherY) >= SHORTEST_WALL) {
      walls.add(new Bounds(x, Math.min(y, otherY), x, Math.max(y, otherY)));
    }
  }
}
