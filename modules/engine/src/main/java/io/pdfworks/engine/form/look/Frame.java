package io.pdfworks.engine.form.look;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.additions.Figures;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** A widget's box, turned so that its text runs from left to right, with background and border. */
final class Frame {
  /** Between the border and the text. */
  private static final double PADDING = 1;

  private final Widget widget;
  private final double width;
  private final double height;
  private final double[] background;
  private final String borderColor;
  private final COSDictionary border;
  private final double line;

  Frame(Widget widget, Box box) {
    this.widget = widget;
    boolean isTurned = widget.rotation() % 180 != 0;
    width = isTurned ? box.height() : box.width();
    height = isTurned ? box.width() : box.height();
    background = Inks.of(widget.characteristics(), COSName.BG);
    borderColor = Inks.stroke(Inks.of(widget.characteristics(), COSName.BC));
    border = Cos.child(widget.dictionary(), COSName.BS);
    double[] older = Inks.of(widget.dictionary(), COSName.BORDER);
    double stated = border.getFloat(COSName.W, older.length > 2 ? (float) older[2] : 1);
    line = borderColor.isEmpty() ? 0 : Math.max(0, Math.min(stated, Math.min(width, height) / 4));
  }

  double width() {
    return width;
  }

  double height() {
    return height;
  }

  /** What the border takes on each side. */
  double inset() {
    return isRaisedOrSunk() ? 2 * line : line;
  }

  /** From the left or right edge to the text. */
  double margin() {
    return Math.min(Math.max(inset(), 1) + PADDING, width / 4);
  }

  double innerHeight() {
    return height - 2 * inset();
  }

  /** The path round what lies inside the border. */
  String inside() {
    return rectangle(inset());
  }

  String paint() {
    StringBuilder operators = new StringBuilder(filled(rectangle(0)));
    if (line > 0) {
      boolean isUnderline = style().equals("U");
      operators.append(isRaisedOrSunk() ? bevel() : "");
      operators.append(
          stroked(isUnderline ? Figures.line(0, line / 2, width, line / 2) : rectangle(line / 2)));
    }
    return operators.toString();
  }

  /** For a radio button. */
  String paintRound() {
    double radius = Math.min(width, height) / 2;
    return filled(Marks.circle(width / 2, height / 2, radius))
        + stroked(Marks.circle(width / 2, height / 2, radius - line / 2));
  }

  /** The lines between the cells of a comb. */
  String dividers(int cells) {
    if (cells < 2 || width / cells <= 2 * line || line == 0 || style().equals("U")) {
      return "";
    }
    StringBuilder path = new StringBuilder();
    for (int cell = 1; cell < cells; cell++) {
      path.append(Figures.line(width * cell / cells, 0, width * cell / cells, height));
    }
    return stroked(path.toString());
  }

  /** Viewers fit the turned box into the widget's rectangle, so the matrix need not move it. */
  COSObject toAppearance(String operators, COSDictionary fonts) {
    COSDictionary resources = new COSDictionary();
    Cos.setUnlessEmpty(resources, COSName.FONT, fonts);
    NewStream form = new Drawing(new Size(width, height), operators, resources).toForm();
    if (widget.rotation() != 0) {
      form.setItem(COSName.MATRIX, Matrix.rotation(widget.rotation()).toArray());
    }
    return form.toObject();
  }

  private String style() {
    return Text.of(border.getItem(COSName.S));
  }

  private boolean isRaisedOrSunk() {
    return style().equals("B") || style().equals("I");
  }

  private String filled(String path) {
    String color = Inks.fill(background);
    return color.isEmpty() ? "" : "q " + color + path + "f Q\n";
  }

  private String stroked(String path) {
    if (line == 0) {
      return "";
    }
    double[] dashes = Arrays.stream(Inks.of(border, COSName.D)).filter(dash -> dash > 0).toArray();
    String pattern = dashes.length == 0 ? "3" : Operators.numbers(dashes);
    String dash = style().equals("D") ? "[" + pattern + "] 0 d " : "";
    return "q " + borderColor + Operators.numbers(line) + " w " + dash + path + "S Q\n";
  }

  private String bevel() {
    boolean isRaised = style().equals("B");
    double near = 2 * line;
    String corner =
        Figures.line(
                line,
                line,
                line,
                height - line,
                width - line,
                height - line,
                width - near,
                height - near,
                near,
                height - near,
                near,
                near)
            + "f\n";
    return Operators.within(Matrix.IDENTITY, Inks.fill(isRaised ? 1 : 0.5) + corner)
        + Operators.within(
            new Matrix(-1, 0, 0, -1, width, height), Inks.fill(isRaised ? 0.5 : 0.75) + corner);
  }

  private String rectangle(double margin) {
    return Figures.rectangle(new Bounds(0, 0, width, height).grown(-margin));
  }
}
