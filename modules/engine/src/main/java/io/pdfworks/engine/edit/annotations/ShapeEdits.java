package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;

/** The edits that draw ink, shapes and lines as annotations. */
final class ShapeEdits {
  private static final OptionType<double[]> POINT_LIST =
      Members.someOf(Regions.COORDINATE)
          .map((numbers, param) -> {
            if (numbers.size() % 2 != 0) {
              throw Options.invalid(param, "has an x without its y. Give x and y in turn.");
            }
            return numbers.stream().mapToDouble(Double::doubleValue).toArray();
          });

  private static final Option<List<double[]>> PATHS =
      Option.required(
          "paths", Members.someOf(POINT_LIST), "The strokes, each as x, y, x, y… in user space.");
  private static final Option<double[]> POINTS =
      Option.required(
          "points",
          POINT_LIST.map((ends, param) -> {
            if (ends.length != 4 || (ends[0] == ends[2] && ends[1] == ends[3])) {
              throw Options.invalid(param, "must be two different points: x1, y1, x2, y2.");
            }
            return ends;
          }),
          "From x1, y1 to x2, y2, in user space.");

  static final List<EditType> ALL =
      List.of(
          new EditType(
              "ink",
              "Draws freehand, as an annotation.",
              Members.onPage(PATHS, Members.RED, Members.LINE_WIDTH),
              ShapeEdits::ink),
          boxed("rectangle", "Square", "Draws a rectangle, as an annotation."),
          boxed("ellipse", "Circle", "Draws an ellipse, as an annotation."),
          line("line", "None", "Draws a line, as an annotation."),
          line("arrow", "OpenArrow", "Draws an arrow to the second point, as an annotation."));

  private ShapeEdits() {}

  private static Edit ink(Options given, String param) {
    return stroked(
        "Ink",
        given,
        param,
        draft ->
            Cos.setArray(
                draft.dictionary(),
                COSName.INKLIST,
                given.get(PATHS).stream().map(ShapeEdits::stroke).toList()));
  }

  /** Some readers drop a stroke of one point. */
  private static COSArray stroke(double[] p) {
    return p.length == 2 ? Decimal.array(p[0], p[1], p[0], p[1]) : Decimal.array(p);
  }

  private static EditType boxed(String name, String subtype, String description) {
    return new EditType(
        name,
        description,
        Members.inRegion(Members.RED, Members.FILL, Members.LINE_WIDTH),
        (given, param) -> {
          Bounds bounds = Regions.withArea(given, param);
          return stroked(
              subtype,
              given,
              param,
              draft -> {
                draft.place(bounds);
                draft.annotation().setNumbers(COSName.RD, 0, 0, 0, 0);
                given.find(Members.FILL).ifPresent(fill -> draft.setPaint(COSName.IC, fill));
              });
        });
  }

  private static EditType line(String name, String ending, String description) {
    return new EditType(
        name,
        description,
        Members.onPage(POINTS, Members.RED, Members.LINE_WIDTH),
        (given, param) ->
            stroked(
                "Line",
                given,
                param,
                draft -> {
                  draft.annotation().setNumbers(COSName.L, given.get(POINTS));
                  Cos.setArray(
                      draft.dictionary(), COSName.LE, List.of(COSName.NONE, Cos.name(ending)));
                }));
  }

  private static Edit stroked(String subtype, Options given, String param, Consumer<Draft> shape) {
    double width = given.get(Members.LINE_WIDTH);
    if (width == 0 && !given.has(Members.FILL)) {
      throw Options.invalid(
          param + "." + Members.LINE_WIDTH.name(), "is 0, so nothing would show. Give a width.");
    }
    return Draft.edit(
        subtype,
        given,
        param,
        draft -> {
          shape.accept(draft);
          draft.setPaint(COSName.C, given.get(Members.RED));
          draft.annotation().setLineWidth(draft.inUserSpace(width));
          draft.draw();
        });
  }
}
