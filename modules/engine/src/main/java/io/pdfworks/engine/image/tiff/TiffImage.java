package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.PixelLayout;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.image.frame.Rows;
import io.pdfworks.engine.image.frame.YCbCr;

/** Turns one image of a TIFF into what PDF can hold, without loss. */
final class TiffImage {
  private final Directory directory;
  private final TiffLayout layout;
  private final ImageBudget budget;
  private final Compression compression;
  private final PixelLayout pixel;
  private final Tiles tiles;

  TiffImage(Directory directory, TiffLayout layout, ImageBudget budget) {
    this.directory = directory;
    this.layout = layout;
    this.budget = budget;
    compression = Compression.of(directory);
    pixel = TiffColors.of(directory, layout);
    tiles = new Tiles(directory, layout, budget);
  }

  Pixels pixels() {
    if (compression == Compression.OLD_JPEG) {
      return Pixels.ofJpeg(
          TiffJpeg.ofOldKind(directory, tiles, layout, budget), pixel.colors(), null);
    }
    tiles.requireAll();
    boolean isPlain = layout.samples() == pixel.colors().channels();
    if (compression == Compression.JPEG && isPlain && pixel.colors().model() != Colors.Model.LAB) {
      byte[] jpeg = TiffJpeg.joined(directory, tiles, layout, budget);
      if (jpeg != null) {
        return Pixels.ofJpeg(jpeg, pixel.colors(), null);
      }
    }
    Feed rows = new TiffRows(directory, tiles, layout, budget);
    return compression.isFax() && isPlain && layout.bits() == 1 && layout.samples() == 1
        ? asFax(rows)
        : pixel.pack(converted(rows), layout.width(), layout.height(), budget);
  }

  /** The strips become one, in which white is 1 as PDF's fax filter has it. */
  private Pixels asFax(Feed rows) {
    Raster page = budget.raster(layout.width(), layout.height(), 1, 1);
    byte[] row = new byte[page.rowBytes()];
    int flip = pixel.colors().isInverted() ? -1 : 0;
    for (int y = 0; y < layout.height(); y++) {
      budget.checkpoint();
      rows.fill(row);
      for (int at = 0; at < row.length; at++) {
        page.samples()[y * row.length + at] = (byte) (row[at] ^ flip);
      }
    }
    return new Pixels(Fax.encodeG4(page), 1, pixel.colors().inverted(false), null);
  }

  private Feed converted(Feed rows) {
    int photometric = pixel.colors().channels() == 3 ? TiffColors.photometric(directory) : 0;
    if (photometric == TiffColors.LAB) {
      return row -> {
        rows.fill(row);
        unsignLab(row);
      };
    }
    if (photometric != TiffColors.YCBCR || compression == Compression.JPEG) {
      return rows;
    }
    if (layout.bits() != 8 || directory.get(Tag.YCBCR_SUBSAMPLING, 2) != 1) {
      throw UnreadableImageException.unsupported("has subsampled colours outside a JPEG");
    }
    return row -> {
      rows.fill(row);
      for (int at = 0; at < row.length; at += layout.samples()) {
        YCbCr.FULL_RANGE.toRgb(row[at] & 0xff, row[at + 1] & 0xff, row[at + 2] & 0xff, row, at);
      }
    };
  }

  /** TIFF's a and b have a sign, and PDF's count up from the least. */
  private void unsignLab(byte[] row) {
    int bits = layout.bits();
    for (int x = 0; x < layout.width(); x++) {
      for (int at = x * layout.samples() + 1; at < x * layout.samples() + 3; at++) {
        Rows.set(row, at, bits, Rows.get(row, at, bits) ^ (1 << (bits - 1)));
      }
    }
  }
}
