package io.pdfworks.engine.image.png;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.RowFilters;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.FlateFeed;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.frame.PixelLayout;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.image.frame.Resolution;
import io.pdfworks.engine.image.frame.RowPacker;
import io.pdfworks.engine.image.frame.Rows;
import io.pdfworks.engine.image.tiff.Exif;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** Reads a PNG row by row. PDF knows PNG's filters, so most files' data goes in as it is. */
final class PngReader {
  private static final int LONGEST_PROFILE_NAME = 80;
  private static final int LARGEST_PROFILE_BYTES = 16 << 20;

  private final PngChunks chunks;
  private final PngHeader header;
  private final ImageBudget budget;

  PngReader(FileBytes file, ImageBudget budget) {
    this.budget = budget;
    chunks = new PngChunks(file, budget);
    header = PngHeader.read(chunks.require("IHDR"), budget);
  }

  Picture picture() {
    Exif exif = Exif.of(chunks.find("eXIf"));
    FileBytes animation = chunks.find("acTL");
    Frame frame =
        new Frame(
            header.width(),
            header.height(),
            resolution().or(exif.resolution()),
            exif.orientation(),
            this::pixels);
    return new Picture(
        List.of(frame), animation != null && animation.length() >= 4 && animation.u32(0) > 1);
  }

  private Pixels pixels() {
    chunks.verifyData(budget);
    PixelLayout layout =
        new PixelLayout(
            colors(),
            header.bits(),
            header.samples(),
            header.has(PngHeader.ALPHA) ? PixelLayout.Alpha.STRAIGHT : PixelLayout.Alpha.NONE);
    // The check is quick, so it also comes before packing, which is not.
    boolean passes = !header.isInterlaced() && isWhole() && !header.has(PngHeader.ALPHA);
    Feed rows =
        header.isInterlaced()
            ? new InterlacedRows(chunks, header, budget)
            : new FilteredRows(new FlateFeed(chunks.data()), header, header.width(), budget);
    FileBytes key = chunks.find("tRNS");
    if (key == null || !KeyedOpacity.suits(header, key)) {
      return passes
          ? new Pixels(asStored(), header.bits(), layout.colors(), null)
          : layout.pack(rows, header.width(), header.height(), budget);
    }
    KeyedOpacity keyed = new KeyedOpacity(rows, header, key, budget);
    PackedImage samples =
        passes
            ? asStoredOnceRead(keyed)
            : layout.pack(keyed, header.width(), header.height(), budget).samples();
    return new Pixels(samples, header.bits(), layout.colors(), keyed.finish());
  }

  /** False for data that has every row but ends badly, which strict PDF readers would refuse. */
  private boolean isWhole() {
    FlateFeed data = new FlateFeed(chunks.data());
    new FilteredRows(data, header, header.width(), budget).skip(header.height(), budget);
    return data.endsCleanly();
  }

  private PackedImage asStoredOnceRead(Feed rows) {
    byte[] row = Rows.allocate((long) header.width() * header.samples(), header.bits(), budget);
    for (int y = 0; y < header.height(); y++) {
      budget.checkpoint();
      rows.fill(row);
    }
    return asStored();
  }

  private PackedImage asStored() {
    Raster shape =
        RowPacker.shape(header.width(), header.height(), header.samples(), header.bits());
    return new PackedImage(
        COSName.FLATE_DECODE, RowFilters.parameters(shape), chunks.wholeData(budget));
  }

  private Colors colors() {
    Colors colors =
        header.has(PngHeader.PALETTE)
            ? Colors.indexed(chunks.require("PLTE").toArray(), header.bits())
            : Colors.of(header.has(PngHeader.COLOR) ? Colors.Model.RGB : Colors.Model.GRAY);
    return colors.withProfile(this::profile);
  }

  /** The chunk has a name, a zero byte, the method of compression, and then the profile. */
  private byte[] profile() {
    FileBytes chunk = chunks.find("iCCP");
    if (chunk == null || chunk.length() <= LONGEST_PROFILE_NAME) {
      return new byte[0];
    }
    int start = chunk.text(0, LONGEST_PROFILE_NAME).indexOf('\0') + 2;
    FlateFeed data = new FlateFeed(chunk.from(start).pieces());
    Bytes profile = new Bytes(0);
    byte[] piece = new byte[4096];
    for (int count = data.read(piece);
        count > 0 && profile.size() < LARGEST_PROFILE_BYTES;
        count = data.read(piece)) {
      profile.write(piece, 0, count);
    }
    return profile.toArray();
  }

  private Resolution resolution() {
    FileBytes chunk = chunks.find("pHYs");
    return chunk == null || chunk.length() < 9
        ? Resolution.UNKNOWN
        : Resolution.of(
            (double) chunk.u32(0),
            (double) chunk.u32(4),
            chunk.u8(8) == 1 ? Resolution.METRE : Resolution.NO_UNIT);
  }
}
