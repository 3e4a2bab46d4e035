package io.pdfworks.engine.scene;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the glyphs near a place without looking at all the others. */
public final class GlyphIndex {
  /** A glyph of this size or less reaches no further than the next square. */
  private static final double SQUARE = 24;

  private static final int MOST_SQUARES = 4096;

  private final List<Glyph> all;
  private final Map<Integer, List<Glyph>> squares = new HashMap<>();
  private final List<Glyph> large = new ArrayList<>();

  public GlyphIndex(List<Glyph> glyphs) {
    all = glyphs;
    for (Glyph glyph : glyphs) {
      if (glyph.show().em() + Math.abs(glyph.width()) > SQUARE) {
        large.add(glyph);
      } else {
        int key = key(square(glyph.x()), square(glyph.y()));
        squares.computeIfAbsent(key, _ -> new ArrayList<>()).add(glyph);
      }
    }
  }

  /** At least all that reach into the bounds, in no useful order. */
  public List<Glyph> near(Bounds bounds) {
    Bounds reach = bounds.grown(SQUARE);
    if (!(reach.grown(SQUARE).size() < MOST_SQUARES * SQUARE * SQUARE)) {
      return all;
    }
    List<Glyph> near = new ArrayList<>(large);
    for (int x = square(reach.left()); x <= square(reach.right()); x++) {
      for (int y = square(reach.bottom()); y <= square(reach.top()); y++) {
        near.addAll(squares.getOrDefault(key(x, y), List.of()));
      }
    }
    near.removeIf(glyph -> !glyph.mayReach(bounds));
    return near;
  }

  private static int square(double coordinate) {
    return (int) Math.max(-10_000, Math.min(10_000, Math.floor(coordinate / SQUARE)));
  }

  private static int key(int x, int y) {
    return x * 20_011 + y;
  }
}
