package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Show;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which of a scene's glyphs go, what comes in their stead, and how far those that stay are moved
 * along their line.
 */
public final class TextChanges {
  private final BitSet removed = new BitSet();
  private final BitSet lifted = new BitSet();
  private final Map<Integer, Double> shifts = new HashMap<>();
  private final Set<Show> reset = new LinkedHashSet<>();

  private final Map<Integer, List<Insertion>> insertions = new HashMap<>();

  /** Draws text right after the glyph, or in its stead, with its colour, clip and tags. */
  public void insertAt(Glyph glyph, Insertion insertion) {
    insertions.computeIfAbsent(glyph.index(), _ -> new ArrayList<>()).add(insertion);
    reset(glyph.show());
  }

  /** Removes a glyph that an insertion draws again, so that what is said of it stays true. */
  public void lift(Glyph glyph) {
    remove(glyph);
    lifted.set(glyph.index());
  }

  boolean erases(Glyph glyph) {
    return removes(glyph) && !lifted.get(glyph.index());
  }

  List<Insertion> insertionsAt(Glyph glyph) {
    return insertions.isEmpty() ? List.of() : insertions.getOrDefault(glyph.index(), List.of());
  }

  public void remove(Glyph glyph) {
    removed.set(glyph.index());
    reset(glyph.show());
  }

  public boolean removes(Glyph glyph) {
    return removed.get(glyph.index());
  }

  public List<Glyph> removedOf(Scene scene) {
    List<Glyph> glyphs = new ArrayList<>();
    for (int at = removed.nextSetBit(0); at >= 0; at = removed.nextSetBit(at + 1)) {
      glyphs.add(scene.glyphs().get(at));
    }
    return glyphs;
  }

  public int removedCount() {
    return removed.cardinality();
  }

  /** Has the show written anew from where its glyphs now lie, with those that run on from it. */
  public void reset(Show show) {
    for (Show next = show; next != null && reset.add(next); ) {
      Show after = next.aftermath().nextInObject();
      next = after != null && after.runsOn() ? after : null;
    }
  }

  public boolean resets(Show show) {
    return reset.contains(show);
  }

  /** In user space. Its show must be reset. */
  public void shift(Glyph glyph, double distance) {
    shifts.put(glyph.index(), distance);
  }

  public double shiftOf(Glyph glyph) {
    return shifts.getOrDefault(glyph.index(), 0.0);
  }

  Set<Show> resetShows() {
    return reset;
  }
}
