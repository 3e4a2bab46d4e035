package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.reading.Junction;
import java.util.ArrayList;
import java.util.List;

/**
 * The exact width of a gap narrows down the words that could have filled it. So on a line that
 * loses glyphs, each remaining word starts at a multiple of half a point.
 */
final class Spacing {
  /** In points, as is the next. */
  static final double GRID = 0.5;

  private static final double MOST_DRIFT = 0.2;

  /**
   * In ems. Word processors correct their rounding with nudges this small, which depend on all the
   * letters before them. Kerning is larger.
   */
  private static final double LARGEST_NUDGE = 0.012;

  private Spacing() {}

  /**
   * @param unit the points in one unit of user space
   */
  static void round(Scene scene, List<Stretch> gaps, TextChanges changes, double unit) {
    resetLines(scene, gaps, changes);
    Glyph previous = null;
    double wordShift = 0;
    double drift = 0;
    for (Glyph glyph : scene.glyphs()) {
      if (changes.removes(glyph) || !changes.resets(glyph.show())) {
        previous = null;
        continue;
      }
      if (previous != null
          && !previous.isSpace()
          && Junction.between(previous, glyph).isWithinWord()) {
        double nudge = nudge(previous, glyph);
        boolean isSmall = Math.abs(nudge) <= LARGEST_NUDGE * glyph.show().em();
        drift -= isSmall && Math.abs(drift - nudge) * unit <= MOST_DRIFT ? nudge : 0;
      } else {
        wordShift = Math.floor(glyph.start() * unit / GRID + 0.5) * GRID / unit - glyph.start();
        drift = 0;
      }
      changes.shift(glyph, wordShift + drift);
      previous = glyph;
    }
  }

  private static void resetLines(Scene scene, List<Stretch> gaps, TextChanges changes) {
    List<Stretch> lines = new ArrayList<>();
    for (Stretch gap : gaps) {
      if (lines.isEmpty()
          || !lines.get(lines.size() - 1).show().baseline().equals(gap.show().baseline())) {
        lines.add(gap);
      }
    }
    for (Show show : scene.marks(Show.class)) {
      for (int at = 0;
          at < lines.size() && !show.glyphs().isEmpty() && !changes.resets(show);
          at++) {
        if (lines.get(at).sharesLineWith(show.glyphs().get(0))) {
          changes.reset(show);
        }
      }
    }
  }

  /** How much further on the glyph starts than the one before it leaves the pen. */
  private static double nudge(Glyph before, Glyph after) {
    Show show = before.show();
    double spacing = show.state().characterSpace() * show.state().reach() * show.pace();
    return Junction.step(before, after) - before.width() - spacing;
  }
}
