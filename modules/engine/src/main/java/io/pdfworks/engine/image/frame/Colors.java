package io.pdfworks.engine.image.frame;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What an image's samples mean.
 *
 * @param palette red, green and blue for each index; null unless the samples are indexes
 * @param isInverted whether the largest sample stands for the least
 * @param profile reads the file's ICC profile; empty if it has none
 */
@SuppressWarnings("ArrayRecordComponent")
public record Colors(
    Model model, byte @Nullable [] palette, boolean isInverted, Supplier<byte[]> profile) {

  public enum Model {
    GRAY,
    RGB,
    CMYK,
    LAB;

    public int channels() {
      return switch (this) {
        case GRAY -> 1;
        case RGB, LAB -> 3;
        case CMYK -> 4;
      };
    }
  }

  public static Colors of(Model model) {
    return new Colors(model, null, false, () -> new byte[0]);
  }

  /** An index that the palette lacks is black. */
  public static Colors indexed(byte[] palette, int bits) {
    return new Colors(Model.RGB, Arrays.copyOf(palette, 3 << bits), false, () -> new byte[0]);
  }

  public Colors inverted(boolean inverts) {
    return new Colors(model, palette, inverts, profile);
  }

  public Colors withProfile(Supplier<byte[]> other) {
    return new Colors(model, palette, isInverted, other);
  }

  /** The samples of one pixel. */
  public int channels() {
    return palette == null ? model.channels() : 1;
  }
}
