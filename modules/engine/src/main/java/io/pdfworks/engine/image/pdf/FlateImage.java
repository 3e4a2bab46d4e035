package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.RowFilters;
import io.pdfworks.engine.write.Deflate;
import org.apache.pdfbox.cos.COSName;

/** Packs samples without loss. */
public final class FlateImage {
  private static final int BANDS = 6;
  private static final int BAND_BYTES = 16 << 10;

  /** What the predictor's parameters take in the file. */
  private static final int PARAMETER_BYTES = 64;

  private FlateImage() {}

  public static PackedImage pack(Raster raster) {
    return pack(raster, Deflate.GOOD);
  }

  public static PackedImage pack(Raster raster, Deflate effort) {
    boolean filtered = raster.bits() >= 8 && gainsFromFilters(raster);
    Bytes rows = filtered ? RowFilters.apply(raster) : plain(raster);
    return new PackedImage(
        COSName.FLATE_DECODE,
        filtered ? RowFilters.parameters(raster) : null,
        effort.compress(rows).toArray());
  }

  /** Filters help photographs, but hide the repeats in screenshots and palettes: try both. */
  private static boolean gainsFromFilters(Raster raster) {
    Raster trial = bandsOf(raster);
    long gain =
        (long) Deflate.QUICK.compress(plain(trial)).size()
            - Deflate.QUICK.compress(RowFilters.apply(trial)).size();
    return gain * raster.height() > (long) PARAMETER_BYTES * trial.height();
  }

  private static Raster bandsOf(Raster raster) {
    int rowBytes = raster.rowBytes();
    int rows = Math.max(Math.min(BAND_BYTES / rowBytes, raster.height() / (6 * BANDS)), 8);
    if (rows * BANDS >= raster.height()) {
      return raster;
    }
    byte[] bands = new byte[BANDS * rows * rowBytes];
    for (int band = 0; band < BANDS; band++) {
      int top = (int) ((2L * band + 1) * (raster.height() - rows) / (2 * BANDS));
      System.arraycopy(
          raster.samples(), top * rowBytes, bands, band * rows * rowBytes, rows * rowBytes);
    }
    return new Raster(raster.width(), BANDS * rows, raster.channels(), raster.bits(), bands);
  }

  private static Bytes plain(Raster raster) {
    Bytes rows = new Bytes(raster.samples());
    rows.truncate(raster.rowBytes() * raster.height());
    return rows;
  }
}
