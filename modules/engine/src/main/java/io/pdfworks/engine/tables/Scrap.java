package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Weights;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.view.Ruler;
import io.pdfworks.engine.view.View;
import java.util.Comparator;

/**
 * A word where it stands, from the page's top left corner.
 *
 * @param line the number of the layout's line that it is of
 * @param order its place in the layout's order of reading
 */
record Scrap(Word word, int line, int order, Box box, double base, double size, boolean isTurned) {
  /** In ems about the baseline: short of the lines above and below, however tightly set. */
  private static final double ASCENT = 0.72;

  private static final double DESCENT = 0.15;

  /** A scan's lines are taken as level, however it lay. */
  static Scrap of(Word word, int line, int order, Ruler ruler, View view, double slope) {
    Glyph tallest =
        word.glyphs().stream().max(Comparator.comparingDouble(ruler::size)).orElseThrow();
    double size = ruler.size(tallest);
    if (ruler.isTurned()) {
      Box box = view.box(word.bounds());
      return new Scrap(word, line, order, box, box.bottom(), size, true);
    }
    double base = ruler.base(tallest) - slope * (ruler.left(tallest) - view.page().centreX());
    double shift = slope * (base - view.page().centreY());
    Box box =
        Box.between(
            ruler.left(word) + shift,
            base - ASCENT * size,
            ruler.right(word) + shift,
            base + DESCENT * size);
    return new Scrap(word, line, order, box, base, size, false);
  }

  String text() {
    return word.text();
  }

  /** Its place in the page's content. */
  int drawn() {
    return word.glyphs().get(0).index();
  }

  boolean isBold() {
    return Weights.isBold(word.glyphs().get(0).show().state().font());
  }

  /** Whether all of its glyphs are as wide, although an i or a full stop is among them. */
  boolean isTyped() {
    double width = word.glyphs().get(0).advance();
    return text().length() > 2
        && text().chars().anyMatch(c -> "il.,:()".indexOf(c) >= 0)
        && word.glyphs().stream().allMatch(glyph -> glyph.advance() == width);
  }

  Scrap silenced() {
    return new Scrap(new Word(word.glyphs(), ""), line, order, box, base, size, isTurned);
  }
}
