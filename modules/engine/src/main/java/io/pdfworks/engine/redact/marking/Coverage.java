package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which glyphs a drawn region takes. */
public final class Coverage {
  private static final double LEAST_SHARE = 0.3;

  /** In points. A line through a smaller glyph takes it; a watermark's needs to be covered. */
  private static final double LARGEST_STRUCK_OUT = 36;

  private Coverage() {}

  /** One for each region, in their order, empty or not. */
  public static List<Hit> under(List<Targets.Region> regions, Scene scene, GlyphIndex index) {
    List<Hit> hits = new ArrayList<>();
    for (Targets.Region region : regions) {
      List<Glyph> glyphs = under(region.bounds().toArea(), scene, index);
      hits.add(new Hit("regions[" + region.index() + "]", glyphs, "", ""));
    }
    return hits;
  }

  /** In the order in which they are drawn. */
  public static List<Glyph> under(Area region, Scene scene, GlyphIndex index) {
    boolean hasIngredients = scene.paintings().stream().anyMatch(Painting::isIngredient);
    Map<Painting, List<Area>> areas = new HashMap<>();
    List<Glyph> covered = new ArrayList<>();
    for (Glyph glyph : hasIngredients ? scene.glyphs() : index.near(region.bounds())) {
      List<Area> own =
          areas.computeIfAbsent(
              glyph.show().painting(), painting -> painting.under(List.of(region)));
      if (own.stream().anyMatch(area -> takes(area, glyph))) {
        covered.add(glyph);
      }
    }
    covered.sort(Comparator.comparingInt(Glyph::index));
    return covered;
  }

  private static boolean takes(Area area, Glyph glyph) {
    Area core = glyph.core();
    return area.shareOf(core) >= LEAST_SHARE
        || (glyph.show().em() <= LARGEST_STRUCK_OUT
            && area.contains(core.centreX(), core.centreY()));
  }
}
