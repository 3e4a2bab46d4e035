package io.pdfworks.engine.edit.additions;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.text.TextLine;
import java.util.List;

/** Text wrapped at a box's width, from its top down. */
public final class TextBox {
  /** From one baseline to the next, in ems. */
  public static final double PITCH = 1.2;

  private static final int LONGEST = 10_000;

  public static final OptionType<String> TEXT =
      new OptionType<>(
              new JsonObject(OptionType.TEXT.schema()).add("maxLength", LONGEST),
              OptionType.TEXT.reader())
          .map((text, param) -> {
            if (text.length() > LONGEST) {
              throw Options.invalid(
                  param, "has more than 10,000 characters. Spread it over several boxes.");
            }
            return text;
          });

  private TextBox() {}

  /**
   * The drawing has the size given. Lines for which that has no room run on below it, where a form
   * of that size would cut them off: see {@link #height}.
   */
  public static Drawing draw(Desk desk, String text, TextStyle style, Size size, String param) {
    double em = style.fontSize();
    return draw(
        desk, desk.typesetter().wrap(text, style.font(), size.width() / em, param), style, size);
  }

  /** In points, what the text needs at that width. It embeds nothing. */
  public static double height(Desk desk, String text, TextStyle style, double width, String param) {
    double em = style.fontSize();
    return desk.typesetter().forAnotherFile().wrap(text, style.font(), width / em, param).size()
        * PITCH
        * em;
  }

  static Drawing draw(Desk desk, List<TextLine> lines, TextStyle style, Size size) {
    Standards standards = Standards.of(desk);
    double em = style.fontSize();
    double baseline = size.height() - style.font().baselineIn(PITCH) * em;
    StringBuilder operators = new StringBuilder(standards.fill(style.color()));
    for (TextLine line : lines) {
      double x = style.indent(size.width() - line.width() * em, line.isRightToLeft());
      operators.append(
          Operators.within(Matrix.translation(x, baseline), line.operators(em) + "\n"));
      baseline -= PITCH * em;
    }
    return standards.drawing(size, operators.toString());
  }
}
