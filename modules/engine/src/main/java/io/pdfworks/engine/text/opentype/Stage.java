package io.pdfworks.engine.text.opentype;

import java.util.List;

/** Lookups that run one after another, each over all the glyphs. */
public final class Stage {
  record Step(Lookup lookup, Feature feature) {}

  private final Layout layout;
  private final List<Step> steps;

  Stage(Layout layout, List<Step> steps) {
    this.layout = layout;
    this.steps = steps;
  }

  public void apply(List<Glyph> glyphs) {
    apply(glyphs, false);
  }

  /** Only cursive attachment depends on the direction. Takes the glyphs in the order of reading. */
  public void apply(List<Glyph> glyphs, boolean rightToLeft) {
    for (Step step : steps) {
      new Pass(layout, step.lookup(), step.feature(), glyphs, rightToLeft, 0).run();
    }
  }
}
