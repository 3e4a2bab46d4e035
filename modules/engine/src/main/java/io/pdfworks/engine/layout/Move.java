package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/**
 * Where one page goes.
 *
 * @param matrix from the page's user space to the sheet's: one scale, a turn and a shift
 * @param shown the part of the sheet that shows the page
 * @param paper the whole sheet
 * @param nesting null where the page is its own sheet, and so keeps its content and /Rotate
 */
record Move(Matrix matrix, Box shown, Box paper, @Nullable Nesting nesting) {
  /** The sheet draws the form that was made of the page. */
  record Nesting(COSObject sheet, COSObject form, COSDictionary page) {}

  double scale() {
    return matrix.scaleX();
  }

  /** Clockwise, from 0 to 3. */
  int quarterTurns() {
    if (Math.abs(matrix.a()) > Math.abs(matrix.b())) {
      return matrix.a() > 0 ? 0 : 2;
    }
    return matrix.b() < 0 ? 1 : 3;
  }

  /** Whether it turns by something other than quarters. */
  boolean tilts() {
    return matrix.a() != 0 && matrix.b() != 0;
  }

  Box box(Box onPage) {
    return Boxes.transformed(onPage, matrix);
  }

  /** Takes x and y in turn. */
  COSArray points(COSArray onPage) {
    return MovedPoints.moved(onPage, matrix);
  }

  /** Scales a number, or those in an array. Anything else stays as it is. */
  @Nullable COSBase lengths(@Nullable COSBase value) {
    COSBase resolved = Cos.resolve(value);
    if (resolved instanceof COSArray array) {
      List<COSBase> items = Cos.items(array);
      items.replaceAll(
          item -> Cos.resolve(item) instanceof COSNumber number ? length(number) : item);
      return Cos.array(items);
    }
    return resolved instanceof COSNumber number ? length(number) : value;
  }

  private COSBase length(COSNumber number) {
    return Decimal.of(number.floatValue() * scale());
  }
}
