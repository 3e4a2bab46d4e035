package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Upright;
import io.pdfworks.engine.edit.additions.TextBox;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Drawing;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Text in a box, which may have a fill, a border and a callout line. */
final class FreeText {
  /** Between the border and the text, as in Acrobat. */
  private static final double PADDING = 2;

  private FreeText() {}

  /** The box grows downwards where the text needs it. */
  static @Nullable Look draw(Annotation annotation, Desk desk, String param) {
    Upright box = annotation.upright(annotation.innerRect());
    if (box.size().shorterSide() <= 0) {
      return null;
    }
    FreeTextStyle style = FreeTextStyle.of(annotation);
    double border = annotation.lineWidth();
    double inset = border + PADDING;
    double width = box.size().width();
    double room = Math.max(1, width - 2 * inset);
    String words = annotation.text();
    Size lines = new Size(room, TextBox.height(desk, words, style.text(), room, param));
    Drawing text = TextBox.draw(desk, words, style.text(), lines, param);
    double height = Math.max(box.size().height(), text.size().height() + 2 * border);
    Matrix toPage = Matrix.translation(0, box.size().height() - height).then(box.toPage());
    Bounds whole = new Bounds(0, 0, width, height);

    double[] callout = annotation.numbers(COSName.CL);
    Sketch sketch = new Sketch().in(callout.length < 4 ? Matrix.IDENTITY : toPage);
    sketch.sharpCorners().pen(style.border(), border, annotation.dashes());
    sketch.brush(annotation.paint(COSName.C, Paint.NONE));
    sketch.polygon(Sketch.corners(whole.grown(-border / 2))).paint();
    double above = Math.min(inset, (height - text.size().height()) / 2);
    // Letters may reach beyond their lines, so they are cut off only at the box.
    Matrix corner = Matrix.translation(inset, height - above - lines.height());
    sketch.drawing(text.on(new Size(width, height), List.of(corner)));
    if (callout.length < 4) {
      annotation.dictionary().removeItem(COSName.RD);
      return new Look(sketch.within(whole).drawing(), toPage);
    }
    sketch.in(Matrix.IDENTITY).pen(style.border(), Math.max(1, border)).path(callout).stroke();
    LineEndings.draw(annotation, style.border(), callout, sketch);
    Bounds inner = whole.toArea().transformed(toPage).bounds();
    Bounds outer = sketch.reach().union(inner);
    annotation.setNumbers(
        COSName.RD,
        inner.left() - outer.left(),
        inner.bottom() - outer.bottom(),
        outer.right() - inner.right(),
        outer.top() - inner.top());
    return sketch.within(outer);
  }
}
