package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Cuts a page again and again, into tiers, columns and rows, until each part is one block. */
final class ReadingOrder {
  /** Bounds the work on a page that is no layout at all. What is left is read from the top. */
  private static final int DEEPEST = 24;

  private static final Comparator<Patch> FROM_TOP =
      Comparator.comparingDouble(patch -> -patch.box().top());

  private final List<Patch> read = new ArrayList<>();
  private final Progress progress;

  private ReadingOrder(Progress progress) {
    this.progress = progress;
  }

  /** Figures shape the order, and are not in it. */
  static List<Patch> of(List<Patch> patches, Progress progress) {
    ReadingOrder order = new ReadingOrder(progress);
    order.read(patches, 0);
    return order.read;
  }

  private void read(List<Patch> region, int depth) {
    progress.checkpoint();
    List<Patch> text = fromTop(region);
    if (text.size() < 2 || depth == DEEPEST) {
      read.addAll(text);
      return;
    }
    for (List<Patch> part : parts(region, text)) {
      read(part, depth + 1);
    }
  }

  private static List<List<Patch>> parts(List<Patch> region, List<Patch> text) {
    List<List<Patch>> bands = Cuts.bands(region);
    List<List<Patch>> tiers = Tiers.of(bands, Median.of(text, Patch::em));
    if (tiers.size() > 1) {
      return tiers;
    }
    List<List<Patch>> columns = new ArrayList<>(Cuts.columns(region));
    if (columns.removeIf(column -> Patch.textOf(column).isEmpty())) {
      return List.of(Cuts.joined(columns));
    }
    if (2 * text.stream().filter(Patch::isRightToLeft).count() > text.size()) {
      Collections.reverse(columns);
    }
    List<List<Patch>> flows = flows(columns);
    if (flows.size() > 1) {
      return flows;
    }
    if (bands.size() > 1) {
      return bands;
    }
    if (text.size() < region.size()) {
      return List.of(text);
    }
    return columns.size() > 1 ? besideSpanningCells(columns) : withoutIntruder(text);
  }

  /** Keeps the columns of a table together. */
  private static List<List<Patch>> flows(List<List<Patch>> columns) {
    List<List<Patch>> flows = new ArrayList<>();
    List<Patch> last = List.of();
    for (List<Patch> column : columns) {
      List<Patch> text = fromTop(column);
      if (last.isEmpty() || !Tables.shareRows(last, text)) {
        flows.add(new ArrayList<>());
      }
      flows.get(flows.size() - 1).addAll(column);
      last = text;
    }
    return flows;
  }

  /** A cell that spans rows must not make columns of the cells beside it. */
  private static List<List<Patch>> besideSpanningCells(List<List<Patch>> columns) {
    List<List<Patch>> parts = new ArrayList<>();
    boolean isOpen = false;
    for (List<Patch> column : columns) {
      boolean spans = column.size() == 1;
      if (spans || !isOpen) {
        parts.add(new ArrayList<>());
      }
      parts.get(parts.size() - 1).addAll(column);
      isOpen = !spans;
    }
    return parts.size() > 1 ? parts : columns;
  }

  /** No white runs across. What overlaps most, such as a pull quote, is read by itself. */
  private static List<List<Patch>> withoutIntruder(List<Patch> fromTop) {
    Atlas<Patch> atlas = new Atlas<>(fromTop, Patch::box);
    int intruder = 0;
    int most = 1;
    for (int at = 0; at < fromTop.size(); at++) {
      int overlaps = atlas.meeting(fromTop.get(at).box()).size();
      if (overlaps > most) {
        intruder = at;
        most = overlaps;
      }
    }
    List<Patch> rest = new ArrayList<>(fromTop);
    List<Patch> alone = List.of(rest.remove(intruder));
    return intruder == 0 ? List.of(alone, rest) : List.of(rest, alone);
  }

  private static List<Patch> fromTop(List<Patch> patches) {
    List<Patch> text = new ArrayList<>(Patch.textOf(patches));
    text.sort(FROM_TOP);
    return text;
  }
}
