package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The samples under a group of areas that lie so close together that they must share a value. */
final class Patch {
  /** A rim's median is taken from no more samples than this. */
  private static final int MOST_RIM_SAMPLES = 4096;

  record Sample(int x, int y) {}

  /** Its bounds; right and bottom are one past the last sample. */
  final int left;

  final int top;
  final int right;
  final int bottom;

  private final int columns;
  private final int rows;
  private final ImageBudget budget;
  private final int rowBytes;
  private final byte[] bits;

  private Patch(List<Footprint> group, int columns, int rows, ImageBudget budget) {
    this.columns = columns;
    this.rows = rows;
    this.budget = budget;
    left = group.stream().mapToInt(footprint -> footprint.left).min().orElseThrow();
    top = group.stream().mapToInt(footprint -> footprint.top).min().orElseThrow();
    right = group.stream().mapToInt(footprint -> footprint.right).max().orElseThrow();
    bottom = group.stream().mapToInt(footprint -> footprint.bottom).max().orElseThrow();
    rowBytes = (right - left + 7) / 8;
    bits = budget.allocate((long) rowBytes * (bottom - top), byte[]::new);
    group.forEach(this::add);
  }

  /**
   * Makes them one at a time.
   *
   * @param cell the side of the squares in which samples are stored: no two patches share one
   */
  static Stream<Patch> of(
      List<Area> areas, double width, double height, int cell, ImageBudget budget) {
    List<Footprint> loose = new ArrayList<>();
    areas.forEach(area -> loose.add(new Footprint(area, width, height)));
    loose.removeIf(Footprint::isEmpty);
    List<List<Footprint>> groups = new ArrayList<>();
    while (!loose.isEmpty()) {
      List<Footprint> group = new ArrayList<>(List.of(loose.remove(loose.size() - 1)));
      for (int member = 0; member < group.size(); member++) {
        budget.checkpoint();
        for (int i = loose.size() - 1; i >= 0; i--) {
          if (loose.get(i).isNear(group.get(member), cell)) {
            group.add(loose.remove(i));
          }
        }
      }
      groups.add(group);
    }
    return groups.stream()
        .map(group -> new Patch(group, (int) Math.ceil(width), (int) Math.ceil(height), budget));
  }

  /** A place beyond the image counts as the nearest in it, of which JPEG keeps a copy there. */
  boolean covers(int x, int y) {
    int column = Math.min(x, columns - 1) - left;
    int row = Math.min(y, rows - 1) - top;
    return column >= 0
        && column < right - left
        && row >= 0
        && row < bottom - top
        && (bits[row * rowBytes + (column >> 3)] & (1 << (column & 7))) != 0;
  }

  /** Of the samples just outside it, the one of middling level; null if it covers the image. */
  @Nullable Sample typicalNeighbour(IntBinaryOperator level) {
    List<Sample> rim = new ArrayList<>();
    for (int y = Math.max(0, top - 1); y < Math.min(rows, bottom + 1); y++) {
      budget.checkpoint();
      for (int x = Math.max(0, left - 1); x < Math.min(columns, right + 1); x++) {
        if (!covers(x, y)
            && (covers(x - 1, y) || covers(x + 1, y) || covers(x, y - 1) || covers(x, y + 1))) {
          rim.add(new Sample(x, y));
        }
      }
    }
    long[] ranked = new long[Math.min(rim.size(), MOST_RIM_SAMPLES)];
    for (int i = 0; i < ranked.length; i++) {
      int index = (int) ((long) i * rim.size() / ranked.length);
      ranked[i] = ((long) level.applyAsInt(rim.get(index).x(), rim.get(index).y()) << 32) | index;
    }
    Arrays.sort(ranked);
    return rim.isEmpty() ? null : rim.get((int) ranked[ranked.length / 2]);
  }

  private void add(Footprint footprint) {
    for (int y = footprint.top; y < footprint.bottom; y++) {
      budget.checkpoint();
      Footprint.Span span = footprint.span(y);
      for (int column = span.from() - left; column < span.to() - left; column++) {
        bits[(y - top) * rowBytes + (column >> 3)] |= (byte) (1 << (column & 7));
      }
    }
  }
}
