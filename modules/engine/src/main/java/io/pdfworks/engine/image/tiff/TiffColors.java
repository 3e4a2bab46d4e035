package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.PixelLayout;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Says what a TIFF image's samples mean. */
final class TiffColors {
  static final int WHITE_IS_ZERO = 0;
  static final int RGB = 2;
  static final int YCBCR = 6;
  static final int LAB = 8;

  private static final int BLACK_IS_ZERO = 1;
  private static final int PALETTE = 3;
  private static final int INKS = 5;

  private TiffColors() {}

  static int photometric(Directory directory) {
    int likely = directory.get(Tag.BITS_PER_SAMPLE, 1) == 1 ? WHITE_IS_ZERO : BLACK_IS_ZERO;
    return directory.get(
        Tag.PHOTOMETRIC, directory.get(Tag.SAMPLES_PER_PIXEL, 1) >= 3 ? RGB : likely);
  }

  static PixelLayout of(Directory directory, TiffLayout layout) {
    int photometric = photometric(directory);
    Colors colors =
        switch (photometric) {
          case WHITE_IS_ZERO -> Colors.of(Colors.Model.GRAY).inverted(true);
          case BLACK_IS_ZERO -> Colors.of(Colors.Model.GRAY);
          case RGB, YCBCR ->
              Colors.of(layout.samples() == 1 ? Colors.Model.GRAY : Colors.Model.RGB);
          case PALETTE -> palette(directory, layout.bits());
          case INKS ->
              layout.samples() == 1
                  ? Colors.of(Colors.Model.GRAY).inverted(true)
                  : Colors.of(Colors.Model.CMYK);
          case LAB -> Colors.of(layout.samples() < 3 ? Colors.Model.GRAY : Colors.Model.LAB);
          default ->
              throw UnreadableImageException.unsupported(
                  "uses a rare kind of TIFF colour (number " + photometric + ")");
        };
    if (layout.samples() < colors.channels()) {
      throw UnreadableImageException.corrupt("has too few channels for its colours");
    }
    int likely = layout.samples() == 4 && colors.channels() == 3 ? 2 : 0;
    PixelLayout.Alpha alpha =
        switch (layout.samples() > colors.channels()
            ? directory.get(Tag.EXTRA_SAMPLES, likely)
            : 0) {
          case 1 ->
              colors.palette() == null
                  ? PixelLayout.Alpha.PREMULTIPLIED
                  : PixelLayout.Alpha.STRAIGHT;
          case 2 -> PixelLayout.Alpha.STRAIGHT;
          default -> PixelLayout.Alpha.NONE;
        };
    return new PixelLayout(
        colors.withProfile(() -> directory.bytes(Tag.ICC_PROFILE)),
        layout.bits(),
        layout.samples(),
        alpha);
  }

  /** All the reds come first, then the greens and the blues, of 16 bits or by mistake of 8. */
  private static Colors palette(Directory directory, int bits) {
    if (bits > 8) {
      throw UnreadableImageException.unsupported("has a palette of more than 256 colours");
    }
    int size = 1 << bits;
    int[] values =
        IntStream.range(0, 3 * size).map(at -> (int) directory.at(Tag.COLOR_MAP, at)).toArray();
    int shift = Arrays.stream(values).anyMatch(value -> value > 0xff) ? 8 : 0;
    byte[] palette = new byte[values.length];
    for (int at = 0; at < values.length; at++) {
      palette[at % size * 3 + at / size] = (byte) (values[at] >> shift);
    }
    return Colors.indexed(palette, bits);
  }
}
