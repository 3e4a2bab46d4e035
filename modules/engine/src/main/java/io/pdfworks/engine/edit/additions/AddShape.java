package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import java.util.List;
import java.util.Optional;

/** {@code add-shape}. It is drawn in the space of the page as displayed. */
record AddShape(Options given, String param) implements Edit {
  enum Kind {
    RECTANGLE,
    ELLIPSE,
    LINE,
    ARROW,
    CHECK,
    CROSS;

    boolean hasPoints() {
      return this == LINE || this == ARROW;
    }

    boolean isClosed() {
      return this == RECTANGLE || this == ELLIPSE;
    }

    /** It answers a question on a form. */
    boolean isMark() {
      return this == CHECK || this == CROSS;
    }
  }

  private static final Option<Kind> SHAPE =
      Option.required("shape", OptionType.oneOf(Kind.values()), "What to draw.");
  private static final Option<Bounds> BOX =
      Option.optional("box", Regions.BOX, "Its outer edge, for all but a line or an arrow.");
  private static final Option<List<Double>> POINTS =
      Option.optional(
          "points",
          Regions.COORDINATE.list(),
          "x1, y1, x2, y2 of a line or an arrow, which points at the second.");
  private static final Option<Color> FILL =
      Option.optional("fill", Color.TYPE, "The inside of a rectangle or an ellipse, as #rrggbb.");
  private static final Option<Double> LINE_WIDTH =
      Option.optional(
          "lineWidth",
          OptionType.number(0, 100),
          "In points, and 0 for no outline. Left out, 1, or what suits the size of a check or a cross.");

  static final EditType TYPE =
      new EditType(
          "add-shape",
          "Draws a shape, a line, a check mark or a cross on the page.",
          List.of(
              Regions.PAGE,
              SHAPE,
              BOX,
              POINTS,
              TextStyle.COLOR,
              FILL,
              LINE_WIDTH,
              AddImage.OPACITY),
          AddShape::read);

  private static AddShape read(Options given, String param) {
    Kind kind = given.get(SHAPE);
    if (kind.hasPoints() && (given.has(BOX) || given.find(POINTS).orElse(List.of()).size() != 4)) {
      throw Options.invalid(
          param + "." + POINTS.name(),
          "must be x1, y1, x2, y2: a line or an arrow has those, and no box.");
    }
    if (!kind.hasPoints() && (given.has(POINTS) || !given.has(BOX))) {
      throw Options.invalid(
          param + "." + BOX.name(), "is required: this shape has a box, and no points.");
    }
    if (given.find(LINE_WIDTH).orElse(1.0) == 0 && !(kind.isClosed() && given.has(FILL))) {
      throw Options.invalid(
          param + "." + LINE_WIDTH.name(),
          "is 0 and nothing is filled, so nothing would show. Give a width.");
    }
    return new AddShape(given, param);
  }

  @Override
  public void apply(Desk desk) {
    desk.pageOf(given, param).ifPresent(leaf -> draw(desk, leaf));
  }

  private void draw(Desk desk, Leaf leaf) {
    Standards standards = Standards.of(desk);
    Kind kind = given.get(SHAPE);
    double[] points =
        given.find(POINTS).orElse(List.of()).stream().mapToDouble(Double::doubleValue).toArray();
    Overlay place =
        Overlay.of(leaf, given.find(BOX).orElseGet(() -> Figures.around(points)), param);
    double side = place.size().shorterSide();
    double asked = given.find(LINE_WIDTH).orElse(kind.isMark() ? side / 8 : 1);
    double width = kind.hasPoints() ? asked : Math.min(asked, side / 2);
    Optional<Color> fill = given.find(FILL).filter(_ -> kind.isClosed());
    String operators =
        standards.stroke(given.get(TextStyle.COLOR))
            + fill.map(standards::fill).orElse("")
            + (kind.isClosed() ? Operators.numbers(width) + " w\n" : Figures.roundPen(width))
            + path(place.seen().grown(-width / 2), displayed(points, leaf), width)
            + (fill.isEmpty() ? "S\n" : width > 0 ? "B\n" : "f\n");
    Drawing shape =
        standards.faded(
            standards.drawing(Size.of(leaf.dictionary()), operators), given.get(AddImage.OPACITY));
    if (kind.isMark()) {
      standards.conformance().allowForUntagged("added content");
    }
    if (kind.isMark() || fill.isPresent()) {
      Covers.of(desk).watch(place, Covers.Addition.OTHER);
    }
    place.draw(kind.isMark() ? shape : shape.marked(WhiteOut.DECORATION));
  }

  private String path(Bounds box, double[] ends, double width) {
    return switch (given.get(SHAPE)) {
      case RECTANGLE -> Figures.rectangle(box);
      case ELLIPSE -> Figures.ellipse(box);
      case LINE -> Figures.line(ends);
      case ARROW -> Figures.arrow(ends[0], ends[1], ends[2], ends[3], width);
      case CHECK ->
          Figures.line(
              box.left(),
              box.bottom() + 0.45 * box.height(),
              box.left() + 0.35 * box.width(),
              box.bottom(),
              box.right(),
              box.top());
      case CROSS ->
          Figures.line(box.left(), box.bottom(), box.right(), box.top())
              + Figures.line(box.left(), box.top(), box.right(), box.bottom());
    };
  }

  private static double[] displayed(double[] points, Leaf leaf) {
    Matrix toDisplay = leaf.frame().toDisplay();
    double[] seen = new double[points.length];
    for (int at = 0; at < points.length; at += 2) {
      seen[at] = toDisplay.x(points[at], points[at + 1]);
      seen[at + 1] = toDisplay.y(points[at], points[at + 1]);
    }
    return seen;
  }
}
