package io.pdfworks.engine.image.frame;

import com.jcraft.jzlib.Deflater;
import com.jcraft.jzlib.JZlib;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.RowFilters;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** Filters and deflates rows as they come, so that only what they shrink to is held. */
public final class RowPacker {
  private static final int BAND_BYTES = 1 << 18;
  private static final int CHUNK_BYTES = 1 << 16;

  /** Past this, the quickest level saves tens of seconds. */
  private static final long LARGE_BYTES = 64L << 20;

  private final Raster shape;
  private final boolean filters;
  private final Deflater deflater = new Deflater();
  private final List<byte[]> chunks = new ArrayList<>();

  /** Starts with the last row of the band before, which the filters look up to. */
  private final Bytes band;

  /**
   * @param shape of the whole image; its samples are not looked at
   * @param filters whether to use PNG's row filters, which help all but palette images
   */
  public RowPacker(Raster shape, boolean filters) {
    this.shape = shape;
    this.filters = filters;
    band = new Bytes(new byte[shape.rowBytes()]);
    deflater.init((long) shape.rowBytes() * shape.height() > LARGE_BYTES ? 1 : 6);
  }

  public static Raster shape(int width, int height, int channels, int bits) {
    return new Raster(width, height, channels, bits, new byte[0]);
  }

  public void add(byte[] row) {
    band.write(row, 0, shape.rowBytes());
    if (band.size() >= BAND_BYTES) {
      packBand(JZlib.Z_NO_FLUSH);
    }
  }

  public PackedImage finish() {
    packBand(JZlib.Z_FINISH);
    byte[] data = new byte[chunks.size() * CHUNK_BYTES - deflater.getAvailOut()];
    for (int i = 0; i < chunks.size(); i++) {
      int at = i * CHUNK_BYTES;
      System.arraycopy(chunks.get(i), 0, data, at, Math.min(CHUNK_BYTES, data.length - at));
    }
    chunks.clear();
    return new PackedImage(
        COSName.FLATE_DECODE, filters ? RowFilters.parameters(shape) : null, data);
  }

  private void packBand(int flush) {
    int rowBytes = shape.rowBytes();
    int rows = band.size() / rowBytes;
    Bytes data =
        filters
            ? RowFilters.apply(
                new Raster(shape.width(), rows, shape.channels(), shape.bits(), band.toArray()))
            : band;
    int start = data.size() / rows;
    deflater.setInput(data.array(), start, data.size() - start, false);
    for (int status = JZlib.Z_OK;
        flush == JZlib.Z_FINISH ? status != JZlib.Z_STREAM_END : deflater.getAvailIn() > 0; ) {
      if (deflater.getAvailOut() == 0) {
        chunks.add(new byte[CHUNK_BYTES]);
        deflater.setOutput(chunks.get(chunks.size() - 1));
      }
      status = deflater.deflate(flush);
    }
    System.arraycopy(band.array(), band.size() - rowBytes, band.array(), 0, rowBytes);
    band.truncate(rowBytes);
  }
}
