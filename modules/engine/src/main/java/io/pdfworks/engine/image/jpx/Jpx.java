package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import java.util.List;

/** Reads a JP2 file, or the bare code stream that is inside one. */
public final class Jpx {
  /** What the PDF takes the samples for. */
  public enum Use {
    SHADES,
    INDEXES,
    STENCIL
  }

  /**
   * What the PDF says of the image.
   *
   * @param channels of its colour space, or 0 if it names none
   * @param expectsAlpha whether it takes its mask from the data
   */
  public record Hints(int channels, Use use, boolean expectsAlpha) {
    public static final Hints NONE = new Hints(0, Use.SHADES, false);
  }

  private final Boxes boxes;
  private final Grid grid;
  private final Channels channels;

  /** Reads only the headers. */
  public Jpx(byte[] data, Hints hints) {
    boxes = new Boxes(data);
    grid = Codestream.gridOf(boxes.codestream());
    channels = new Channels(boxes, grid, hints);
  }

  /** Those of colour, after any palette of its own. */
  public int channels() {
    return channels.colorCount();
  }

  /** A depth that PDF lacks is scaled up to 8 or 16. */
  public int bits() {
    return channels.bits();
  }

  public boolean hasAlpha() {
    return channels.hasAlpha();
  }

  /**
   * @param shrink 1, 2, 4 or 8. A file may not allow that much, so read the raster's size.
   * @param mayBeCutOff whether to show what there is of a file that ends too early
   */
  public Raster colors(int shrink, boolean mayBeCutOff, ImageBudget budget) {
    return channels.colors(components(shrink, mayBeCutOff, budget), budget);
  }

  /** Of 8 bits. The image must have it. */
  public Raster alpha(boolean mayBeCutOff, ImageBudget budget) {
    return channels.alpha(components(1, mayBeCutOff, budget), budget);
  }

  private Raster components(int shrink, boolean mayBeCutOff, ImageBudget budget) {
    budget.admit(grid.image().width(), grid.image().height());
    return budget.attempt(() -> {
      Allowance allowance = new Allowance(boxes.codestream().remaining(), mayBeCutOff, budget);
      List<Codestream.TileData> tiles = new Codestream(boxes.codestream(), allowance).tiles();
      int halvings = channels.holdsIndexes() ? 0 : halvings(shrink, tiles);
      Mosaic mosaic = new Mosaic(grid, halvings, channels, budget);
      if (tiles.size() < grid.tileCount()) {
        allowance.noteCutOff();
        mosaic.fillWithGray();
      }
      for (Codestream.TileData tile : tiles) {
        new Tile(grid, tile, allowance).paint(mosaic, halvings);
      }
      return mosaic.raster();
    });
  }

  private int halvings(int shrink, List<Codestream.TileData> tiles) {
    int halvings = Integer.numberOfTrailingZeros(shrink);
    for (Codestream.TileData tile : tiles) {
      for (int component = 0; component < grid.components().size(); component++) {
        halvings = Math.min(halvings, tile.settings().style(component).levels());
      }
    }
    return grid.image().halved(halvings).isEmpty() ? 0 : halvings;
  }
}
