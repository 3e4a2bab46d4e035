package io.pdfworks.engine.scene.layout;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

public final class Median {
  private Median() {}

  /** The lower of the two in the middle, where there are two. The list must not be empty. */
  public static <T> double of(List<T> things, ToDoubleFunction<T> measure) {
    double[] measures = new double[things.size()];
    for (int at = 0; at < measures.length; at++) {
      measures[at] = measure.applyAsDouble(things.get(at));
    }
    Arrays.sort(measures);
    return measures[(measures.length - 1) / 2];
  }
}
