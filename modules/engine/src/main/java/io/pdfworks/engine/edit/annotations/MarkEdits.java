package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Upright;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Color;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** The edits that mark lines of text. */
final class MarkEdits {
  private static final Option<List<Bounds>> BOXES =
      Option.required("boxes", Members.someOf(Regions.BOX), "One for each line of the text.");
  private static final Option<Integer> DIRECTION =
      Option.optional(
          "direction",
          OptionType.QUARTER_TURNS,
          "How the text runs in user space, counter-clockwise. Left out, it is upright as displayed.");

  static final List<EditType> ALL =
      List.of(
          type("highlight", "Highlight", "Highlights text.", Members.YELLOW),
          type("underline", "Underline", "Underlines text.", Members.RED),
          type("strike", "StrikeOut", "Strikes text through.", Members.RED));

  private MarkEdits() {}

  private static EditType type(
      String name, String subtype, String description, Option<Color> color) {
    return new EditType(
        name,
        description,
        Members.onPage(BOXES, color, DIRECTION),
        (given, param) ->
            Draft.edit(
                subtype,
                given,
                param,
                draft -> {
                  int direction = given.find(DIRECTION).orElse(draft.leaf().frame().rotation());
                  draft
                      .annotation()
                      .setNumbers(COSName.QUADPOINTS, quads(given.get(BOXES), direction));
                  draft.setPaint(COSName.C, given.get(color));
                  draft.draw();
                }));
  }

  /** The upper edge and then the lower, as viewers expect whatever the standard says. */
  private static double[] quads(List<Bounds> boxes, int direction) {
    double[] points = new double[8 * boxes.size()];
    int at = 0;
    for (Bounds bounds : boxes) {
      Upright box = Annotation.turned(bounds, direction);
      for (double y : new double[] {box.size().height(), 0}) {
        for (double x : new double[] {0, box.size().width()}) {
          points[at++] = box.toPage().x(x, y);
          points[at++] = box.toPage().y(x, y);
        }
      }
    }
    return points;
  }
}
