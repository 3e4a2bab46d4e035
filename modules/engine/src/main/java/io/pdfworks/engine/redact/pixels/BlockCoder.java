package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.Matrix;
import java.util.Arrays;

/**
 * Codes JPEG blocks anew with a part of them flat. It keeps the file's steps: with finer ones, the
 * rest of a block would be so exact that its old coefficients, and so the erased part, could be
 * solved for. The price is that what stays rings a little into the flat part.
 */
final class BlockCoder {
  private static final long WHOLE = -1L;
  private static final int LARGEST_COEFFICIENT = 1023;
  private static final int MOST_SWEEPS = 12;
  private static final int HEAVIEST = 256;

  /** No ringing counts as more than this, however coarse the steps. */
  private static final int MOST_RINGING = 48;

  /** For each frequency, its wave over the 64 samples. */
  private static final double[][] WAVES = waves();

  private final int[] steps;
  private final int mostRinging;

  BlockCoder(int[] steps) {
    this.steps = steps;
    mostRinging = Math.min(2 + Arrays.stream(steps).sum() / 64, MOST_RINGING);
  }

  int[] samples(int[] coefficients) {
    double[] sums = new double[64];
    for (int k = 0; k < 64; k++) {
      if (coefficients[k] != 0) {
        addWave(sums, k, coefficients[k]);
      }
    }
    int[] samples = new int[64];
    for (int i = 0; i < 64; i++) {
      samples[i] = (int) Math.max(0, Math.min(sums[i] + 128.5, 255));
    }
    return samples;
  }

  /**
   * How far the covered samples may stray from a flat level. Ringing is weak beside the edge that
   * causes it, so faint detail on calm paper is not taken for it.
   */
  int ringing(int[] samples, long covered) {
    return covered == WHOLE ? 0 : Math.min(contrast(samples) / 4, mostRinging);
  }

  /** The block of one level that is nearest to this. */
  int[] flat(int level) {
    int[] coefficients = new int[64];
    coefficients[0] = steps[0] == 0 ? 0 : nearest(8.0 * (level - 128) / steps[0]);
    return coefficients;
  }

  /**
   * Made from the samples that are not covered. Those that are within ringing of the flat level
   * take it too, since the ringing may be that of what is erased.
   */
  int[] erased(int[] old, long covered, int[] flat) {
    if (covered == WHOLE) {
      return flat;
    }
    int level = samples(flat)[0];
    int[] kept = samples(old);
    int echo = Math.min(contrast(kept) / 2, mostRinging);
    double[] errors = new double[64];
    for (int i = 0; i < 64; i++) {
      boolean goes = ((covered >> i) & 1) != 0 || Math.abs(level - kept[i]) <= echo;
      errors[i] = goes ? 0 : level - kept[i];
    }
    int[] coefficients = flat.clone();
    // Where it rings too much, the flat part counts for ever more, and the edge blurs outwards.
    for (int weight = 1; weight <= HEAVIEST; weight *= 2) {
      fit(coefficients, errors, covered, weight);
      int[] samples = samples(coefficients);
      if (Levels.near(samples, covered, ringing(samples, covered)).contains(level)) {
        return coefficients;
      }
    }
    return flat;
  }

  /** Moves one coefficient after another to where the weighted squares of the errors are least. */
  private void fit(int[] coefficients, double[] errors, long covered, int weight) {
    boolean moved = true;
    for (int sweep = 0; moved && sweep < MOST_SWEEPS; sweep++) {
      moved = false;
      for (int k = 0; k < 64; k++) {
        double slope = 0;
        double curvature = 0;
        for (int i = 0; i < 64; i++) {
          double weighted = WAVES[k][i] * (((covered >> i) & 1) != 0 ? weight : 1);
          slope += weighted * errors[i];
          curvature += weighted * WAVES[k][i];
        }
        int best = steps[k] == 0 ? 0 : nearest(coefficients[k] - slope / curvature / steps[k]);
        if (best != coefficients[k]) {
          addWave(errors, k, best - coefficients[k]);
          coefficients[k] = best;
          moved = true;
        }
      }
    }
  }

  private void addWave(double[] sums, int frequency, int coefficient) {
    double height = (double) coefficient * steps[frequency];
    for (int i = 0; i < 64; i++) {
      sums[i] += height * WAVES[frequency][i];
    }
  }

  private static int contrast(int[] samples) {
    return Arrays.stream(samples).max().orElseThrow() - Arrays.stream(samples).min().orElseThrow();
  }

  private static int nearest(double value) {
    return (int)
        Math.floor(Math.max(-LARGEST_COEFFICIENT, Math.min(value, LARGEST_COEFFICIENT)) + 0.5);
  }

  private static double[][] waves() {
    double[][] lines = new double[8][8];
    for (int i = 0; i < 64; i++) {
      int frequency = i >> 3;
      double cosine = Matrix.rotation((2 * (i & 7) + 1) * frequency * 180.0 / 16).a();
      lines[frequency][i & 7] = frequency == 0 ? Math.sqrt(0.125) : cosine / 2;
    }
    double[][] waves = new double[64][64];
    for (int k = 0; k < 64; k++) {
      for (int i = 0; i < 64; i++) {
        waves[k][i] = lines[k >> 3][i >> 3] * lines[k & 7][i & 7];
      }
    }
    return waves;
  }
}
