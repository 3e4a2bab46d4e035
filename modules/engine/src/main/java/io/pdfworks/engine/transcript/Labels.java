package io.pdfworks.engine.transcript;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where in a page's text an entry is read: next to its label. */
final class Labels {
  /** In points. Text on the entry's own row is preferred to text this much nearer above it. */
  private static final double OTHER_ROW = 60;

  private final Transcript page;
  private final Matrix display;
  private @Nullable List<Bounds> blocks;

  Labels(Transcript page) {
    this.page = page;
    display = page.frame().toDisplay();
  }

  List<Entry> fromTop(List<Entry> entries) {
    List<Entry> sorted = new ArrayList<>(entries);
    sorted.sort(
        Comparator.comparingDouble((Entry entry) -> -Math.floor(shown(entry.box()).top() / 4))
            .thenComparingDouble(entry -> shown(entry.box()).left()));
    return sorted;
  }

  /** How many blocks come before it. A value follows its label, and a tick comes before its own. */
  int placeOf(Entry entry) {
    if (blocks == null) {
      blocks = page.layout().blocks().stream().map(block -> shown(block.bounds())).toList();
    }
    Bounds box = shown(entry.box());
    double middle = (box.bottom() + box.top()) / 2;
    int place = 0;
    double least = Double.MAX_VALUE;
    for (int at = 0; at < blocks.size(); at++) {
      Bounds block = blocks.get(at);
      double aside = Math.max(0, Math.max(block.left() - box.right(), box.left() - block.right()));
      double above = Math.max(0, block.bottom() - box.top());
      boolean isLevel = block.bottom() <= middle && block.top() >= middle;
      boolean isAfter = block.left() >= box.right() - 2;
      double distance = isLevel ? aside / 4 : aside + 2 * above + (above > 6 ? OTHER_ROW : 8);
      boolean isTickLabel = entry.kind() == Entry.Kind.TICK && isLevel && isAfter;
      if ((isTickLabel || (!isAfter && block.top() >= middle)) && distance <= least) {
        least = distance;
        place = isTickLabel ? at : at + 1;
      }
    }
    return place;
  }

  private Bounds shown(Bounds user) {
    return user.toArea().transformed(display).bounds();
  }
}
