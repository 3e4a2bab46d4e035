package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.scene.Glyph;
import java.util.List;

/** Office programs write vertical text with a horizontal font, and place each glyph by itself. */
final class UprightColumns {
  private static final int SHORTEST = 4;

  /** In ems. Lines of horizontal text lie further apart than the longest step. */
  private static final double SHORTEST_STEP = 0.3;

  private static final double LONGEST_STEP = 1.15;
  private static final double WIDEST_SWAY = 0.7;

  private UprightColumns() {}

  /** Gives the glyphs of such columns axes that run down the page. */
  static List<Pieces.Draft> turn(List<Pieces.Draft> drafts) {
    for (int first = 0, end = 1; first < drafts.size(); first = end++) {
      while (end < drafts.size() && isBeneath(drafts.get(end - 1), drafts.get(end))) {
        end++;
      }
      for (int at = first; end - first >= SHORTEST && at < end; at++) {
        Pieces.Draft draft = drafts.get(at);
        Axes down = new Axes(draft.axes().alongY(), -draft.axes().alongX(), 1);
        drafts.set(at, new Pieces.Draft(draft.glyphs(), draft.texts(), draft.endsWord(), down));
      }
    }
    return drafts;
  }

  private static boolean isBeneath(Pieces.Draft upper, Pieces.Draft lower) {
    if (!isOneWideGlyph(upper) || !isOneWideGlyph(lower)) {
      return false;
    }
    Glyph one = upper.glyphs().get(0);
    Glyph next = lower.glyphs().get(0);
    double em = one.show().em();
    double step = -upper.axes().y(next.x() - one.x(), next.y() - one.y());
    double sway = Math.abs(upper.axes().x(next.x() - one.x(), next.y() - one.y()));
    // Punctuation is shifted to the corner of its square.
    return step > SHORTEST_STEP * em && step < LONGEST_STEP * em + sway && sway < WIDEST_SWAY * em;
  }

  private static boolean isOneWideGlyph(Pieces.Draft draft) {
    String text = draft.texts().get(0);
    return draft.glyphs().size() == 1 && !text.isEmpty() && Scripts.isWide(text.charAt(0));
  }
}
