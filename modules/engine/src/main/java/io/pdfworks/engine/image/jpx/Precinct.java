package io.pdfworks.engine.image.jpx;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A part of a resolution whose blocks share their packets, one for each layer (B.6). */
final class Precinct {
  /** The blocks of one band, row by row. Each is made when a packet first has data for it. */
  static final class Blocks {
    final Rect cells;
    final TagTree firstLayers;
    final TagTree emptyPlanes;
    final @Nullable Block[] all;
    private final Rect rect;
    private final Style style;

    private Blocks(Rect rect, Style style, Allowance allowance) {
      this.rect = rect;
      this.style = style;
      cells = rect.cells(style.blockWidthBits(), style.blockHeightBits());
      allowance.spend(Allowance.OBJECT + cells.area());
      all = new Block[(int) cells.area()];
      firstLayers = new TagTree(cells.width(), cells.height());
      emptyPlanes = new TagTree(cells.width(), cells.height());
    }

    Rect rectOf(int column, int row) {
      return rect.cell(
          cells.left() + column,
          cells.top() + row,
          style.blockWidthBits(),
          style.blockHeightBits());
    }
  }

  final Resolution resolution;

  /** Its corner on the reference grid, y above x. */
  final long place;

  int layersRead;
  private final Rect rect;
  private List<Blocks> bands = List.of();

  Precinct(Resolution resolution, Rect rect, long place) {
    this.resolution = resolution;
    this.rect = rect;
    this.place = place;
  }

  List<Blocks> bands(Allowance allowance) {
    if (bands.isEmpty()) {
      bands =
          resolution.bands().stream()
              .map(band -> band == Band.LL ? rect : rect.band(band.oddX, band.oddY))
              .map(part -> new Blocks(part, resolution.style, allowance))
              .toList();
    }
    return bands;
  }

  /** Those that have data. */
  List<Block> blocksIn(Band band) {
    return bands.isEmpty()
        ? List.of()
        : Arrays.stream(bands.get(resolution.bands().indexOf(band)).all)
            .filter(Objects::nonNull)
            .toList();
  }
}
