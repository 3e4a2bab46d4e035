package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.stamp.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lines that are drawn under or through words are paths, and have to be moved with the words. */
final class Underlines {
  /** All in ems. */
  private static final double THICKEST = 0.2;

  private static final double LOWEST = -0.35;
  private static final double HIGHEST = 0.45;
  private static final double OVERHANG = 0.35;

  /** The bounds are in the paragraph's frame. */
  private record Rule(Bounds bounds, Paint paint) {}

  private final Paragraph paragraph;
  private final Map<Integer, List<Rule>> byGlyph = new HashMap<>();

  /** Takes the lines out of the rows that are set again. */
  Underlines(Paragraph paragraph, Setter setter, Revision revision) {
    this.paragraph = paragraph;
    Bounds near = paragraph.block().bounds().grown(paragraph.em());
    for (Shape shape : revision.scene().marks(Shape.class)) {
      if (near.meets(shape.bounds()) && isBar(shape)) {
        Rule rule = ruleOf(shape);
        List<Piece> marked = markedBy(rule.bounds);
        if (!marked.isEmpty() && !setter.leavesAlone(marked.get(0).row())) {
          revision.redraw(shape, new Contour(), new Contour(), new Contour());
          marked.forEach(piece ->
              byGlyph.computeIfAbsent(piece.model().index(), _ -> new ArrayList<>()).add(rule));
        }
      }
    }
  }

  void redraw(List<Placed> all, Overlay overlay, @Nullable Color color) {
    record Stroke(Rule rule, int line) {}
    Map<Stroke, Bounds> strokes = new LinkedHashMap<>();
    for (Placed placed : all) {
      Piece piece = placed.piece();
      for (Rule rule :
          piece.isGap()
              ? List.<Rule>of()
              : byGlyph.getOrDefault(piece.model().index(), List.of())) {
        Matrix move = placed.move();
        strokes.merge(
            new Stroke(rule, placed.line()),
            new Bounds(
                placed.start(),
                move.y(0, rule.bounds.bottom()),
                placed.end(),
                move.y(0, rule.bounds.top())),
            Bounds::union);
      }
    }
    strokes.forEach((stroke, bounds) ->
        overlay.addBar(
            bounds.toArea().transformed(paragraph.frame().toPage()), stroke.rule.paint, color));
  }

  /** One straight line, or one box. */
  private static boolean isBar(Shape shape) {
    List<Contour.Segment> parts = shape.contour().segments();
    Bounds own = shape.contour().bounds(Matrix.IDENTITY);
    double hair = Math.max(own.width(), own.height()) / 500;
    Predicate<double[]> isAtEnd =
        at ->
            own.width() > own.height()
                ? Math.min(at[0] - own.left(), own.right() - at[0]) <= hair
                : Math.min(at[1] - own.bottom(), own.top() - at[1]) <= hair;
    return !shape.isClip()
        && (shape.isFilled() || shape.isStroked())
        && parts.stream()
            .allMatch(part -> part.points().length == 0 || isAtEnd.test(part.points()));
  }

  private Rule ruleOf(Shape shape) {
    Setting setting = shape.setting();
    Bounds path = shape.contour().bounds(setting.matrix().then(paragraph.frame().fromPage()));
    double half =
        shape.isStroked() ? Math.max(0.1, setting.lineWidth() * setting.matrix().scaleY() / 2) : 0;
    return new Rule(
        new Bounds(path.left(), path.bottom() - half, path.right(), path.top() + half),
        shape.isStroked() ? setting.stroke() : setting.fill());
  }

  /** None unless the line starts and ends with them, which the rule of a table does not. */
  private List<Piece> markedBy(Bounds rule) {
    double em = paragraph.em();
    if (rule.height() > THICKEST * em) {
      return List.of();
    }
    List<Piece> marked = new ArrayList<>();
    Bounds reach = Bounds.NONE;
    for (Piece piece : paragraph.pieces()) {
      double height = (rule.bottom() + rule.top()) / 2 - paragraph.baselineOf(piece.row());
      double middle = piece.start() + piece.width() / 2;
      if (!piece.isGap()
          && piece.width() > 0
          && height > LOWEST * em
          && height < HIGHEST * em
          && rule.contains(middle, rule.top())) {
        marked.add(piece);
        reach = reach.union(new Bounds(piece.start(), 0, piece.start() + piece.width(), 0));
      }
    }
    boolean fits =
        reach.left() - rule.left() < OVERHANG * em && rule.right() - reach.right() < OVERHANG * em;
    return fits ? marked : List.of();
  }
}
