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
    boolean hasReplacements =
        scene.marks().stream().anyMatch(mark -> mark.setting().section().replaced() != null);
    for (List<Glyph> flow : flows(scene)) {
      Passage asDrawn = new Passage(false, flow.size());
      Rows rows = new Rows(flow);
      Glyph last = null;
      for (int at = 0; at < flow.size(); at++) {
        Glyph glyph = flow.get(at);
        Junction junction = last == null ? Junction.OTHER_LINE : Junction.between(last, glyph);
        asDrawn.add(glyph, junction);
        if (junction == Junction.OTHER_LINE || junction == Junction.GULF) {
          rows.startRun(at);
        }
        last = glyph;
      }
      passages.add(asDrawn);
      passages.add(rows.whereOrderDiffers());
      if (hasReplacements) {
        Passage asCopied = new Passage(true, flow.size());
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
