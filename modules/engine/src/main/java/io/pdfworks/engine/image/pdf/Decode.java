package io.pdfworks.engine.image.pdf;

import java.util.stream.IntStream;

/** The range of colour values that each channel's samples span. */
final class Decode {
  private final double[] defaults;
  private final double[] ranges;

  Decode(double[] given, ColorModel model, int bits) {
    defaults = model.ranges().clone();
    if (model.kind() == ColorModel.Kind.INDEXED) {
      defaults[1] = (1 << bits) - 1;
    }
    ranges = given.length < defaults.length ? defaults : given;
  }

  boolean isDefault() {
    return IntStream.range(0, defaults.length).allMatch(i -> ranges[i] == defaults[i]);
  }

  boolean isInverted() {
    return IntStream.range(0, defaults.length).allMatch(i -> ranges[i] == defaults[i ^ 1]);
  }

  /** Of a sample that was scaled to 0..255. */
  double value(int channel, int sample) {
    return Numbers.between(ranges[2 * channel], ranges[2 * channel + 1], sample / 255.0);
  }
}
