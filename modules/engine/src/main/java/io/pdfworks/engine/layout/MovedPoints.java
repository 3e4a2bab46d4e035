package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The points that an annotation's shape is given by, beside its rectangle. */
public final class MovedPoints {
  private static final List<COSName> POINTS =
      List.of(COSName.QUADPOINTS, COSName.VERTICES, COSName.L, COSName.CL);
  private static final List<COSName> STROKES = List.of(COSName.INKLIST, Cos.name("Path"));

  private MovedPoints() {}

  /** Sets new arrays, since others may share the old. */
  public static void apply(COSDictionary annotation, Matrix matrix) {
    for (COSName key : POINTS) {
      if (annotation.getDictionaryObject(key) instanceof COSArray points) {
        annotation.setItem(key, moved(points, matrix));
      }
    }
    for (COSName key : STROKES) {
      if (annotation.getDictionaryObject(key) instanceof COSArray given) {
        List<COSBase> strokes = Cos.items(given);
        strokes.replaceAll(stroke ->
            Cos.resolve(stroke) instanceof COSArray points ? moved(points, matrix) : stroke);
        annotation.setItem(key, Cos.array(strokes));
      }
    }
  }

  public static Bounds bounds(COSDictionary annotation) {
    List<@Nullable COSBase> arrays = new ArrayList<>();
    POINTS.forEach(key -> arrays.add(annotation.getItem(key)));
    STROKES.forEach(key -> arrays.addAll(Cos.items(annotation.getItem(key))));
    Bounds all = Bounds.NONE;
    for (COSBase array : arrays) {
      float[] n =
          Cos.resolve(array) instanceof COSArray points ? points.toFloatArray() : new float[0];
      for (int at = 0; at + 1 < n.length; at += 2) {
        all = all.union(new Bounds(n[at], n[at + 1], n[at], n[at + 1]));
      }
    }
    return all;
  }

  /** Takes x and y in turn. */
  static COSArray moved(COSArray points, Matrix matrix) {
    float[] given = points.toFloatArray();
    double[] moved = new double[given.length - given.length % 2];
    for (int at = 0; at < moved.length; at += 2) {
      moved[at] = matrix.x(given[at], given[at + 1]);
      moved[at + 1] = matrix.y(given[at], given[at + 1]);
    }
    return Decimal.array(moved);
  }
}
