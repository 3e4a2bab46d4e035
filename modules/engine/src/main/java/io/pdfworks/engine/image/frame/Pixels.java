package io.pdfworks.engine.image.frame;

import io.pdfworks.engine.image.PackedImage;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * A frame's samples, encoded as PDF can hold them.
 *
 * @param opacity a byte for each pixel; null if all are opaque
 */
public record Pixels(PackedImage samples, int bits, Colors colors, @Nullable PackedImage opacity) {
  public static Pixels ofJpeg(byte[] jpeg, Colors colors, @Nullable PackedImage opacity) {
    return new Pixels(new PackedImage(COSName.DCT_DECODE, null, jpeg), 8, colors, opacity);
  }
}
