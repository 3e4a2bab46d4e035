package io.pdfworks.engine.view;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** A mark other than text, and as much of it as shows. */
public record Ink(Mark mark, Box box) {
  private static final double THICKEST_RULE = 3;
  private static final int WHITE = 0xffffff;

  /** In the order of painting. What is white on its own, or quite clear, is left out. */
  public static List<Ink> of(Scene scene, View view) {
    List<Ink> inks = new ArrayList<>();
    for (Mark mark : scene.marks()) {
      if (mark.isArtwork() && shows(mark)) {
        Bounds shown = mark.bounds().intersection(mark.setting().clip());
        if (!shown.isEmpty()) {
          inks.add(new Ink(mark, view.box(shown)));
        }
      }
    }
    return inks;
  }

  public boolean isImage() {
    return mark instanceof PlacedImage;
  }

  public boolean isFilled() {
    return mark instanceof Shape shape && shape.isFilled();
  }

  public boolean isThin() {
    return Math.min(box.width(), box.height()) <= THICKEST_RULE;
  }

  private static boolean shows(Mark mark) {
    return mark instanceof Shape shape
        ? (shape.isFilled() && shows(mark.setting().fill()))
            || (shape.isStroked() && shows(mark.setting().stroke()))
        : mark.setting().fill().alpha() > 0;
  }

  private static boolean shows(Paint paint) {
    return paint.alpha() > 0 && paint.rgb() != WHITE;
  }
}
