package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Places an annotation on a page that is turned by a few degrees. */
final class TiltedAnnotations {
  /** Viewers draw these level in their rectangle, whatever their picture shows. */
  private static final Set<String> LEVEL = Set.of("Widget", "Link", "FreeText");

  private TiltedAnnotations() {}

  static void place(COSDictionary annotation, String kind, Box given, Move move) {
    Box around = move.box(given);
    if (LEVEL.contains(kind) || !annotation.containsKey(COSName.AP)) {
      boolean hasPoints = !MovedPoints.bounds(annotation).isEmpty();
      Box same =
          Boxes.at(
              around.left() + (around.width() - given.width()) / 2.0,
              around.bottom() + (around.height() - given.height()) / 2.0,
              given.width(),
              given.height());
      annotation.setItem(COSName.RECT, Boxes.toArray(hasPoints ? around : same));
    } else {
      annotation.setItem(COSName.RECT, Boxes.toArray(around));
      Appearances.clip(annotation, given, move, around);
    }
  }
}
