package io.pdfworks.engine.scene.reading;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Content need not draw text in the order in which it is read. So a scene is read as it is drawn,
 * then by where its glyphs lie wherever that differs, and then as a reader would copy it.
 */
public final class Reading {
  private Reading() {}

  public static List<Passage> of(Scene scene) {
    List<Passage> passages = new ArrayList<>();
    for (List<Glyph> flow : flows(scene)) {
      Passage asDrawn = new Passage(false);
      Rows rows = new Rows();
      Glyph last = null;
      boolean hasReplacements = false;
      for (Glyph glyph : flow) {
        Junction junction = last == null ? Junction.OTHER_LINE : Junction.between(last, glyph);
        asDrawn.add(glyph, junction);
        rows.add(glyph, junction);
        hasReplacements |= glyph.show().setting().section().replaced() != null;
        last = glyph;
      }
      passages.add(asDrawn);
      passages.add(rows.whereOrderDiffers());
      if (hasReplacements) {
        Passage asCopied = new Passage(true);
        flow.forEach(asCopied::add);
        passages.add(asCopied);
      }
    }
    return passages;
  }

  private static Collection<List<Glyph>> flows(Scene scene) {
    if (scene.paintings().stream().noneMatch(Painting::isIngredient)) {
      return List.of(scene.glyphs());
    }
    Map<Painting, List<Glyph>> flows = new LinkedHashMap<>();
    for (Glyph glyph : scene.glyphs()) {
      flows.computeIfAbsent(glyph.show().painting().flow(), _ -> new ArrayList<>()).add(glyph);
    }
    return flows.values();
  }
}
