package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Reads what an annotation says of its own looks. */
final class Markup {
  private static final int HIDDEN = 1 << 1;
  private static final int NO_VIEW = 1 << 5;
  private static final int NUMBERS_OF_A_QUAD = 8;

  private Markup() {}

  static boolean isShown(COSDictionary annotation) {
    return (annotation.getInt(COSName.F, 0) & (HIDDEN | NO_VIEW)) == 0;
  }

  /** The lines of text that it marks, or else its rectangle. */
  static List<Bounds> areas(COSDictionary annotation) {
    List<Bounds> areas = new ArrayList<>();
    float[] quads = numbers(annotation.getItem(COSName.QUADPOINTS));
    for (int quad = 0; quad + NUMBERS_OF_A_QUAD <= quads.length; quad += NUMBERS_OF_A_QUAD) {
      Bounds area = Bounds.NONE;
      for (int at = quad; at < quad + NUMBERS_OF_A_QUAD; at += 2) {
        area = area.union(new Bounds(quads[at], quads[at + 1], quads[at], quads[at + 1]));
      }
      areas.add(area);
    }
    Box rect = Box.of(annotation, COSName.RECT);
    return areas.isEmpty() && rect != null ? List.of(Bounds.of(rect)) : areas;
  }

  static Contour ink(COSDictionary annotation) {
    Contour ink = new Contour();
    for (COSBase stroke : Cos.items(annotation.getItem(COSName.INKLIST))) {
      float[] points = numbers(stroke);
      for (int at = 0; at + 1 < points.length; at += 2) {
        ink.add(at == 0 ? Contour.Verb.MOVE : Contour.Verb.LINE, points[at], points[at + 1]);
      }
    }
    return ink;
  }

  static double lineWidth(COSDictionary annotation) {
    float[] border = numbers(annotation.getItem(COSName.BORDER));
    return Cos.child(annotation, COSName.BS).getFloat(COSName.W, border.length > 2 ? border[2] : 1);
  }

  static int color(COSDictionary annotation, COSName key) {
    float[] n = numbers(annotation.getItem(key));
    return switch (n.length) {
      case 1 -> Colors.of(level(n[0]), level(n[0]), level(n[0]));
      case 3 -> Colors.of(level(n[0]), level(n[1]), level(n[2]));
      case 4 -> Colors.of(level(1 - n[0] - n[3]), level(1 - n[1] - n[3]), level(1 - n[2] - n[3]));
      default -> Colors.CLEAR;
    };
  }

  private static int level(double share) {
    return (int) (255 * Math.max(0, Math.min(1, share)));
  }

  private static float[] numbers(@Nullable COSBase value) {
    return Cos.resolve(value) instanceof COSArray array ? array.toFloatArray() : new float[0];
  }
}
