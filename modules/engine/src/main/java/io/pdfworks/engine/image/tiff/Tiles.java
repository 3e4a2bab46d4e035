package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.fax.FaxSettings;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.FlateFeed;
import io.pdfworks.engine.image.frame.LzwFeed;
import io.pdfworks.engine.image.frame.Pieces;
import io.pdfworks.engine.image.frame.PlainFeed;
import io.pdfworks.engine.image.jpeg.Jpeg;

/** The strips or tiles of one image, each as it is stored or as it decodes. */
final class Tiles {
  private static final int LOW_BIT_FIRST = 2;

  private final Directory directory;
  private final TiffLayout layout;
  private final Compression compression;
  private final ImageBudget budget;
  private final Tag offsets;
  private final Tag counts;

  Tiles(Directory directory, TiffLayout layout, ImageBudget budget) {
    this.directory = directory;
    this.layout = layout;
    this.budget = budget;
    compression = Compression.of(directory);
    offsets = directory.has(Tag.TILE_OFFSETS) ? Tag.TILE_OFFSETS : Tag.STRIP_OFFSETS;
    counts = directory.has(Tag.TILE_BYTE_COUNTS) ? Tag.TILE_BYTE_COUNTS : Tag.STRIP_BYTE_COUNTS;
  }

  /** Finds a file that was cut off before any time goes into decoding it. */
  void requireAll() {
    for (long index = 0; index < layout.tiles(); index++) {
      budget.checkpoint();
      stored(index);
    }
  }

  /** Writers get the lengths of plain data wrong, and it needs none. */
  FileBytes stored(long index) {
    FileBytes rest = directory.file().from(directory.at(offsets, index));
    long length = directory.has(counts) ? directory.at(counts, index) : 0;
    return length == 0 || compression == Compression.NONE ? rest : rest.slice(0, length);
  }

  /**
   * @param rows how many of them will be asked for
   */
  Feed open(long index, int rows) {
    FileBytes data = stored(index);
    return switch (compression) {
      case NONE -> new PlainFeed(inFillOrder(data));
      case PACK_BITS -> new PackBitsFeed(inFillOrder(data));
      case DEFLATE -> new FlateFeed(inFillOrder(data));
      case LZW ->
          data.u8(0) == 0 && data.u8(1) % 2 == 1
              ? LzwFeed.ofGif(inFillOrder(data), 8)
              : LzwFeed.ofTiff(inFillOrder(data));
      case FAX_RUNS -> fax(data, 0, rows);
      case FAX_GROUP_3 -> fax(data, directory.get(Tag.T4_OPTIONS, 0) % 2, rows);
      case FAX_GROUP_4 -> fax(data, -1, rows);
      case JPEG, OLD_JPEG ->
          rowsOf(Jpeg.decode(TiffJpeg.whole(directory, data, budget), 1, budget));
    };
  }

  private Feed fax(FileBytes data, int k, int rows) {
    FaxSettings settings =
        new FaxSettings(k, layout.tileWidth(), rows, compression == Compression.FAX_RUNS, true);
    return rowsOf(Fax.decode(inFillOrder(data.toArray()), settings, budget));
  }

  private Feed rowsOf(Raster tile) {
    if (tile.width() != layout.tileWidth()
        || tile.bits() != layout.bits()
        || tile.channels() != layout.samplesOfPlane()) {
      throw UnreadableImageException.corrupt("has pixel data that does not match its header");
    }
    return PlainFeed.of(tile.samples());
  }

  private Pieces inFillOrder(FileBytes data) {
    Pieces pieces = data.pieces();
    return () -> {
      byte[] piece = pieces.next();
      return piece == null ? null : inFillOrder(piece);
    };
  }

  private byte[] inFillOrder(byte[] bytes) {
    if (directory.get(Tag.FILL_ORDER, 1) == LOW_BIT_FIRST) {
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = (byte) (Integer.reverse(bytes[at]) >> 24);
      }
    }
    return bytes;
  }
}
