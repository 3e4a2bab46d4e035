package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.MovedPoints;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Moves or resizes an annotation with the points that readers draw it anew from. */
final class Relocation {
  /** The list rounds to hundredths, so a size that was only copied differs by less. */
  private static final double SAME_SIZE = 0.05;

  private Relocation() {}

  /** Says whether its size changed. */
  static boolean apply(Leaf leaf, Annotation annotation, Bounds to) {
    Bounds from = annotation.seen(leaf.frame());
    boolean isResized =
        Math.abs(from.width() - to.width()) > SAME_SIZE
            || Math.abs(from.height() - to.height()) > SAME_SIZE;
    Matrix shift = Matrix.translation(to.left() - from.left(), to.bottom() - from.bottom());
    MovedPoints.apply(annotation.dictionary(), isResized ? stretch(annotation, from, to) : shift);
    annotation.setSeen(to, leaf.frame());
    for (COSDictionary other : Cos.dictionaries(leaf.dictionary(), COSName.ANNOTS)) {
      Annotation follower = new Annotation(other);
      COSName link = follower.isReply() ? Annotation.IN_REPLY_TO : COSName.PARENT;
      if (Cos.child(other, link).equals(annotation.dictionary())) {
        follower.setRect(follower.rect().toArea().transformed(shift).bounds());
      }
    }
    return isResized;
  }

  /** The margin that line widths and arrowheads take round the points keeps its size. */
  private static Matrix stretch(Annotation annotation, Bounds from, Bounds to) {
    Bounds points = annotation.is("FreeText") ? from : MovedPoints.bounds(annotation.dictionary());
    Bounds inner = points.intersection(from).isEmpty() ? from : points.intersection(from);
    Axis x = Axis.of(from.left(), from.width(), inner.left(), inner.width(), to.left(), to.width());
    Axis y =
        Axis.of(
            from.bottom(), from.height(), inner.bottom(), inner.height(), to.bottom(), to.height());
    return new Matrix(x.scale, 0, 0, y.scale, x.shift, y.shift);
  }

  private record Axis(double scale, double shift) {
    static Axis of(
        double start,
        double length,
        double innerStart,
        double innerLength,
        double newStart,
        double newLength) {
      double room = newLength - (length - innerLength);
      if (room > 0 && innerLength > 0) {
        double scale = room / innerLength;
        return new Axis(scale, newStart + innerStart - start - innerStart * scale);
      }
      double scale = length > 0 ? newLength / length : 1;
      return new Axis(scale, newStart - start * scale);
    }
  }
}
