package io.pdfworks.engine.optimize;

import io.pdfworks.engine.image.Raster;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/**
 * Samples with the entries that say what they mean.
 *
 * @param space null for a stencil
 */
record Pixels(Raster raster, @Nullable COSBase space, @Nullable COSBase decode) {
  Pixels with(Raster other) {
    return new Pixels(other, space, decode);
  }
}
