package io.pdfworks.engine.image.pdf;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an image's channels mean. Profiles and calibration count as the nearest device's space. */
public final class ColorModel {
  public enum Kind {
    GRAY,
    RGB,
    CMYK,
    LAB,
    INDEXED,
    INKS
  }

  /** From a value for each channel to 0xRRGGBB. */
  interface Conversion {
    int toRgb(double[] values);
  }

  private final Kind kind;
  private final double[] ranges;
  private final Conversion conversion;
  private final @Nullable ColorModel base;
  private final byte[] palette;

  private ColorModel(
      Kind kind,
      double[] ranges,
      Conversion conversion,
      @Nullable ColorModel base,
      byte[] palette) {
    this.kind = kind;
    this.ranges = ranges;
    this.conversion = conversion;
    this.base = base;
    this.palette = palette;
  }

  static ColorModel device(int channels) {
    return switch (channels) {
      case 1 -> direct(Kind.GRAY, 1, v -> Numbers.toByte(v[0]) * 0x010101);
      case 3 ->
          direct(
              Kind.RGB,
              3,
              v ->
                  (Numbers.toByte(v[0]) << 16)
                      | (Numbers.toByte(v[1]) << 8)
                      | Numbers.toByte(v[2]));
      case 4 ->
          direct(
              Kind.CMYK,
              4,
              v ->
                  Cmyk.toRgb(
                      Numbers.toByte(v[0]),
                      Numbers.toByte(v[1]),
                      Numbers.toByte(v[2]),
                      Numbers.toByte(v[3])));
      default -> throw ColorSpaces.damaged();
    };
  }

  static ColorModel lab(double[] ranges) {
    return new ColorModel(Kind.LAB, ranges, v -> Lab.toRgb(v[0], v[1], v[2]), null, new byte[0]);
  }

  static ColorModel inks(int channels, TintFunction tint, ColorModel alternate) {
    double[] mixed = new double[alternate.channels()];
    return direct(
        Kind.INKS,
        channels,
        values -> {
          tint.apply(values, mixed);
          return alternate.toRgb(mixed);
        });
  }

  static ColorModel indexed(ColorModel base, byte[] palette) {
    int channels = base.channels();
    int last = palette.length / channels - 1;
    Decode decode = new Decode(new double[0], base, 8);
    Conversion lookUp =
        values -> {
          int index = (int) (Numbers.clamp(values[0], 0, last) + 0.5);
          double[] color = new double[channels];
          for (int i = 0; i < channels; i++) {
            color[i] = decode.value(i, palette[index * channels + i] & 0xff);
          }
          return base.toRgb(color);
        };
    return new ColorModel(Kind.INDEXED, new double[] {0, last}, lookUp, base, palette);
  }

  private static ColorModel direct(Kind kind, int channels, Conversion conversion) {
    double[] ranges = IntStream.range(0, 2 * channels).mapToDouble(i -> i % 2).toArray();
    return new ColorModel(kind, ranges, conversion, null, new byte[0]);
  }

  public Kind kind() {
    return kind;
  }

  public int channels() {
    return ranges.length / 2;
  }

  /** The model of an indexed one's palette; any other is its own. */
  public ColorModel base() {
    return base == null ? this : base;
  }

  /** A byte for each of the base's channels, for every index up to the highest. */
  public byte[] palette() {
    return palette;
  }

  /** The least and the greatest value of each channel. */
  double[] ranges() {
    return ranges;
  }

  int toRgb(double[] values) {
    return conversion.toRgb(values);
  }
}
