package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The forms that an annotation is drawn with. */
public final class Appearances {
  private Appearances() {}

  /** For every state, pressed and hovered too. */
  public static List<COSStream> of(COSDictionary annotation) {
    List<COSStream> forms = new ArrayList<>();
    for (COSBase value : Cos.child(annotation, COSName.AP).getValues()) {
      COSBase appearance = Cos.resolve(value);
      if (appearance instanceof COSStream form) {
        forms.add(form);
      } else if (appearance instanceof COSDictionary states) {
        for (COSBase state : states.getValues()) {
          if (Cos.resolve(state) instanceof COSStream form) {
            forms.add(form);
          }
        }
      }
    }
    return forms;
  }

  /** What stretches the form, after its own matrix, over the annotation's rectangle. */
  public static Matrix placement(COSDictionary annotation, COSStream form) {
    Box target = Box.of(annotation, COSName.RECT);
    Box box = Box.of(form, COSName.BBOX);
    if (target == null || box == null) {
      return GraphicsState.ANY_SIZE;
    }
    Matrix own = Matrix.of(form, COSName.MATRIX);
    double width = Math.abs(own.a()) * box.width() + Math.abs(own.c()) * box.height();
    double height = Math.abs(own.b()) * box.width() + Math.abs(own.d()) * box.height();
    double x = ((double) box.left() + box.right()) / 2;
    double y = ((double) box.bottom() + box.top()) / 2;
    return width == 0 || height == 0
        ? GraphicsState.ANY_SIZE
        : Matrix.translation(width / 2 - own.x(x, y), height / 2 - own.y(x, y))
            .then(Matrix.scaling(target.width() / width, target.height() / height))
            .then(Matrix.translation(target.left(), target.bottom()));
  }
}
