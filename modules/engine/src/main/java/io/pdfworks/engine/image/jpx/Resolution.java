package io.pdfworks.engine.image.jpx;

import java.util.ArrayList;
import java.util.List;

/** A component of a tile at one size: the lowest band, or the three that double the size below. */
final class Resolution {
  private static final int MOST_PRECINCTS = 1 << 20;
  private static final List<Band> LOWEST = List.of(Band.LL);
  private static final List<Band> DETAILS = List.of(Band.HL, Band.LH, Band.HH);

  final int component;
  final int level;
  final Style style;
  final Rect rect;
  final List<Precinct> precincts = new ArrayList<>();

  Resolution(
      Rect tile,
      int component,
      Grid.Component spacing,
      Style style,
      int level,
      Allowance allowance) {
    this.component = component;
    this.level = level;
    this.style = style;
    int halvings = style.levels() - level;
    rect = tile.sampled(spacing.across(), spacing.down()).halved(halvings);
    int widthBits = style.precinctWidthBits(level);
    int heightBits = style.precinctHeightBits(level);
    Rect cells = rect.cells(widthBits, heightBits);
    if (cells.area() > MOST_PRECINCTS) {
      throw Cursor.damaged();
    }
    allowance.spend(Allowance.OBJECT * (cells.area() + 1));
    for (int row = cells.top(); row < cells.bottom(); row++) {
      for (int column = cells.left(); column < cells.right(); column++) {
        long x =
            Math.max(tile.left(), ((long) column * spacing.across()) << (widthBits + halvings));
        long y = Math.max(tile.top(), ((long) row * spacing.down()) << (heightBits + halvings));
        precincts.add(
            new Precinct(this, rect.cell(column, row, widthBits, heightBits), (y << 32) | x));
      }
    }
  }

  List<Band> bands() {
    return level == 0 ? LOWEST : DETAILS;
  }
}
