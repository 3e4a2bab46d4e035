package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The pieces of a page that run the same way. */
record Slant(Axes axes, List<Piece> pieces, int glyphs) {
  /** The one that most of the text has comes first. */
  static List<Slant> of(List<Pieces.Draft> drafts, PageFrame frame) {
    List<List<Pieces.Draft>> groups = new ArrayList<>();
    for (Pieces.Draft draft : drafts) {
      int at = 0;
      while (at < groups.size() && !groups.get(at).get(0).axes().isLike(draft.axes())) {
        at++;
      }
      if (at == groups.size()) {
        groups.add(new ArrayList<>());
      }
      groups.get(at).add(draft);
    }
    Matrix display = frame.toDisplay();
    List<Slant> slants = new ArrayList<>(groups.stream().map(Slant::measured).toList());
    slants.sort(Comparator.comparingDouble(slant -> -slant.weight(display)));
    return slants;
  }

  /** Text that is upright as the page is displayed counts double. */
  private double weight(Matrix display) {
    double across = display.a() * axes.alongX() + display.c() * axes.alongY();
    return across > 0.9 * display.scaleX() ? 2.0 * glyphs : glyphs;
  }

  private static Slant measured(List<Pieces.Draft> drafts) {
    double x = 0;
    double y = 0;
    int glyphs = 0;
    for (Pieces.Draft draft : drafts) {
      x += draft.axes().alongX() * draft.glyphs().size();
      y += draft.axes().alongY() * draft.glyphs().size();
      glyphs += draft.glyphs().size();
    }
    double length = Math.sqrt(x * x + y * y);
    Axes axes = new Axes(x / length, y / length, drafts.get(0).axes().up());
    List<Piece> pieces = drafts.stream().map(draft -> draft.along(axes)).toList();
    return new Slant(axes, pieces, glyphs);
  }
}
