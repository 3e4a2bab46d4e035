package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.reading.Junction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The other glyphs that lie where a match does. Some are the same text again, and go with it. The
 * rest are text of their own, which a box over a match that nobody sees must not hide.
 */
final class Underlay {
  /** In ems. How well a recognised word lies on the one that it was read from. */
  private static final double ALIGNED = 0.4;

  private static final double LARGEST_OF_A_KIND = 2.5;
  private static final String SPACING_ACCENTS = "`\u00a8\u00af\u00b4\u00b8";

  private final List<Glyph> companions = new ArrayList<>();
  private final List<Glyph> strangers = new ArrayList<>();
  private final Stretch stretch;

  Underlay(Stretch stretch, GlyphIndex index, TextChanges changes) {
    this.stretch = stretch;
    Area area = stretch.area();
    for (Glyph glyph : index.near(area.bounds())) {
      if (!changes.removes(glyph) && liesIn(area, glyph)) {
        if (isCompanion(glyph)) {
          companions.add(glyph);
        } else if (!glyph.isHidden() && isWorthKeepingClear(glyph)) {
          strangers.add(glyph);
        }
      }
    }
    if (stretch.show().isInvisible() && !strangers.isEmpty() && strangersAreTheWord()) {
      companions.addAll(strangers);
      strangers.clear();
    }
  }

  List<Glyph> companions() {
    return companions;
  }

  /** How much of the match's length other text that can be seen takes up. */
  double strangersShare() {
    double width = strangers.stream().mapToDouble(glyph -> Math.abs(glyph.width())).sum();
    return strangers.isEmpty() ? 0 : width / Math.max(stretch.bounds().width(), width);
  }

  private boolean liesIn(Area area, Glyph glyph) {
    Area core = glyph.core();
    return glyph.show().painting().flow().equals(stretch.show().painting().flow())
        && area.contains(core.centreX(), core.centreY());
  }

  /** Not a watermark's letter, nor the underscores or dots of a line that is written on. */
  private boolean isWorthKeepingClear(Glyph glyph) {
    String text = Objects.requireNonNullElse(glyph.text(), "");
    return glyph.show().em() <= LARGEST_OF_A_KIND * stretch.em()
        && !glyph.isSpace()
        && !"_.-\u2026".contains(text);
  }

  private boolean isCompanion(Glyph glyph) {
    if (glyph.show().em() > LARGEST_OF_A_KIND * stretch.em()) {
      return false;
    }
    String text = glyph.text();
    return text == null
        || (!glyph.isReadable() && stretch.show().isInvisible())
        || (text.length() == 1 && isAccent(text.charAt(0)))
        || stretch.glyphs().stream().anyMatch(own -> Junction.isOverprint(own, glyph));
  }

  /** Text whose encoding is wrong gets an invisible layer that says what it shows. */
  private boolean strangersAreTheWord() {
    Bounds all = Bounds.NONE;
    for (Glyph glyph : strangers) {
      all = all.union(stretch.onLine(glyph.core()));
    }
    Bounds own = stretch.bounds();
    double slack = ALIGNED * stretch.em();
    return Math.abs(all.left() - own.left()) < slack
        && Math.abs(all.right() - own.right()) < slack
        && Math.abs(strangers.size() - stretch.glyphs().size()) <= 1 + strangers.size() / 8;
  }

  private static boolean isAccent(char c) {
    return (c >= 0x2c6 && c <= 0x2dd)
        || (c >= 0x300 && c <= 0x36f)
        || SPACING_ACCENTS.indexOf(c) >= 0;
  }
}
