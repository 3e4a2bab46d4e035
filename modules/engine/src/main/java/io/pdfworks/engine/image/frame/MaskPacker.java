package io.pdfworks.engine.image.frame;

import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Packs rows of opacity, a byte for each pixel. It does no work while all is opaque. */
public final class MaskPacker {
  private static final byte OPAQUE = (byte) 0xff;

  private final Raster shape;
  private int opaqueRows;
  private @Nullable RowPacker packer;

  public MaskPacker(int width, int height) {
    shape = RowPacker.shape(width, height, 1, 8);
  }

  public void add(byte[] row) {
    if (packer == null) {
      if (isOpaque(row)) {
        opaqueRows++;
        return;
      }
      packer = new RowPacker(shape, true);
      byte[] opaque = new byte[row.length];
      Arrays.fill(opaque, OPAQUE);
      for (; opaqueRows > 0; opaqueRows--) {
        packer.add(opaque);
      }
    }
    packer.add(row);
  }

  /** Null if every pixel is opaque. */
  public @Nullable PackedImage finish() {
    return packer == null ? null : packer.finish();
  }

  private static boolean isOpaque(byte[] row) {
    for (byte opacity : row) {
      if (opacity != OPAQUE) {
        return false;
      }
    }
    return true;
  }
}
