package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.view.Ink;
import java.util.ArrayList;
import java.util.List;

/** Marks that lie close together. */
final class Heap {
  /** Bounds the work on a page of scattered marks, which are then gathered more loosely. */
  private static final int MOST_HEAPS = 400;

  private final List<Ink> inks = new ArrayList<>();
  private Box box;

  private Heap(Ink ink) {
    inks.add(ink);
    box = ink.box();
  }

  static List<Heap> of(List<Ink> inks, double gap, Progress progress) {
    List<Heap> heaps = new ArrayList<>();
    for (Ink ink : inks) {
      progress.checkpoint();
      Heap heap = new Heap(ink);
      for (int at = heaps.size() - 1; at >= 0; at--) {
        if (heaps.get(at).box.isNear(heap.box, gap)) {
          heap = heaps.remove(at).with(heap);
          at = heaps.size();
        }
      }
      heaps.add(heap);
      if (heaps.size() > MOST_HEAPS) {
        return of(inks, 2 * gap + 1, progress);
      }
    }
    return heaps;
  }

  List<Ink> inks() {
    return inks;
  }

  Box box() {
    return box;
  }

  private Heap with(Heap other) {
    if (other.inks.size() > inks.size()) {
      return other.with(this);
    }
    inks.addAll(other.inks);
    box = box.union(other.box);
    return this;
  }
}
