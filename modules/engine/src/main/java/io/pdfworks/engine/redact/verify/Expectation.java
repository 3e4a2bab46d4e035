package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.redact.marking.Marking;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.redact.marking.Zones;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a redacted page is checked against.
 *
 * @param scars where a match may have formed by chance: see {@link Marking#scars}
 * @param glyphs a fingerprint of those that are to be left, in their order
 */
public record Expectation(Targets.OnPage targets, Zones zones, List<Area> scars, long glyphs) {
  public static Expectation of(Scene scene, Marking marking, Targets.OnPage targets) {
    return new Expectation(
        targets,
        marking.zones(),
        marking.scars(),
        fingerprint(scene, glyph -> !marking.text().removes(glyph)));
  }

  static long fingerprint(Scene scene, Predicate<Glyph> counts) {
    int count = 0;
    int hash = 0;
    for (Glyph glyph : scene.glyphs()) {
      if (counts.test(glyph)) {
        count++;
        hash = 1_000_003 * hash + glyph.letter().code();
      }
    }
    return ((long) count << Integer.SIZE) + hash;
  }
}
