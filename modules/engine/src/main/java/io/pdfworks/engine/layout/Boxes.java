package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Arithmetic on rectangles, and their spelling. */
final class Boxes {
  /** Where a printed page is cut, and what of it matters. They lie within the visible box. */
  private static final List<COSName> FOR_PRINT =
      List.of(COSName.BLEED_BOX, COSName.TRIM_BOX, COSName.ART_BOX);

  private Boxes() {}

  static Box at(double left, double bottom, double width, double height) {
    return new Box((float) left, (float) bottom, (float) (left + width), (float) (bottom + height));
  }

  /** The smallest upright box round the transformed one. */
  static Box transformed(Box box, Matrix matrix) {
    double x = (box.left() + (double) box.right()) / 2;
    double y = (box.bottom() + (double) box.top()) / 2;
    double width = Math.abs(matrix.a() * box.width()) + Math.abs(matrix.c() * box.height());
    double height = Math.abs(matrix.b() * box.width()) + Math.abs(matrix.d() * box.height());
    return at(matrix.x(x, y) - width / 2, matrix.y(x, y) - height / 2, width, height);
  }

  /** Gives the page each of its print boxes transformed, and no larger than what is visible. */
  static void fitPrintBoxes(COSDictionary page, Matrix matrix, Box visible) {
    for (COSName key : FOR_PRINT) {
      Box box = Box.of(page, key);
      Box left = box == null ? null : transformed(box, matrix).intersection(visible);
      page.setItem(key, left == null ? null : toArray(left));
    }
  }

  static COSArray toArray(Box box) {
    return Decimal.array(
        rounded(box.left()), rounded(box.bottom()), rounded(box.right()), rounded(box.top()));
  }

  static String path(Box box) {
    return operator("re", box.left(), box.bottom(), box.width(), box.height());
  }

  static String concatenation(Matrix m) {
    return operator("cm", m.a(), m.b(), m.c(), m.d(), m.e(), m.f());
  }

  private static String operator(String name, double... operands) {
    StringBuilder text = new StringBuilder();
    for (double operand : operands) {
      text.append(Decimal.spell(operand)).append(' ');
    }
    return text.append(name).append(' ').toString();
  }

  /** A float's further digits are noise: 595.28 would be spelt 595.28003. */
  private static double rounded(float coordinate) {
    return Math.floor(coordinate * 1000.0 + 0.5) / 1000;
  }
}
