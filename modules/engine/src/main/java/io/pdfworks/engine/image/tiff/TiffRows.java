package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.Rows;
import java.util.ArrayList;
import java.util.List;

/** Joins tiles and planes into whole rows, with the high byte of each sample first. */
final class TiffRows implements Feed {
  private static final int DIFFERENCES = 2;

  private final Tiles tiles;
  private final TiffLayout layout;
  private final ImageBudget budget;
  private final boolean swapsBytes;
  private final boolean hasDifferences;
  private final byte[] tileRow;
  private final List<Feed> open = new ArrayList<>();
  private int y;

  TiffRows(Directory directory, Tiles tiles, TiffLayout layout, ImageBudget budget) {
    this.tiles = tiles;
    this.layout = layout;
    this.budget = budget;
    Compression compression = Compression.of(directory);
    swapsBytes = layout.bits() == 16 && directory.file().isLittleEndian();
    hasDifferences =
        directory.get(Tag.PREDICTOR, 1) == DIFFERENCES
            && (compression == Compression.LZW || compression == Compression.DEFLATE);
    tileRow =
        Rows.allocate((long) layout.tileWidth() * layout.samplesOfPlane(), layout.bits(), budget);
  }

  @Override
  public void fill(byte[] row) {
    if (y % layout.tileHeight() == 0) {
      openBand();
    }
    for (int at = 0; at < open.size(); at++) {
      open.get(at).fill(tileRow);
      restoreTileRow();
      place(at / layout.tilesAcross(), at % layout.tilesAcross(), row);
    }
    y++;
  }

  private void openBand() {
    open.clear();
    int rows = Math.min(layout.tileHeight(), layout.height() - y);
    for (long plane = 0; plane < layout.planes(); plane++) {
      long first = (plane * layout.tilesDown() + y / layout.tileHeight()) * layout.tilesAcross();
      for (int column = 0; column < layout.tilesAcross(); column++) {
        budget.checkpoint();
        open.add(tiles.open(first + column, rows));
      }
    }
  }

  private void restoreTileRow() {
    for (int at = 0; swapsBytes && at < tileRow.length; at += 2) {
      byte low = tileRow[at];
      tileRow[at] = tileRow[at + 1];
      tileRow[at + 1] = low;
    }
    int bits = layout.bits();
    int step = layout.samplesOfPlane();
    for (int at = step; hasDifferences && at < layout.tileWidth() * step; at++) {
      Rows.set(tileRow, at, bits, Rows.get(tileRow, at, bits) + Rows.get(tileRow, at - step, bits));
    }
  }

  private void place(int plane, int column, byte[] row) {
    if (layout.planes() == 1) {
      int start = column * tileRow.length;
      System.arraycopy(tileRow, 0, row, start, Math.min(tileRow.length, row.length - start));
      return;
    }
    int left = column * layout.tileWidth();
    for (int x = 0; x < Math.min(layout.tileWidth(), layout.width() - left); x++) {
      int sample = Rows.get(tileRow, x, layout.bits());
      Rows.set(row, (left + x) * layout.samples() + plane, layout.bits(), sample);
    }
  }
}
