package io.pdfworks.converters.ocr;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Which way the lines of a scan seem to run. Seen along its lines, letters heap up in sharp ridges.
 *
 * @param turns the four quarter turns, in degrees clockwise, the likeliest to bring it upright
 *     first
 * @param tilt degrees clockwise that make its lines level after that
 * @param looksUpright whether its letters plainly stand on their lines, as Latin ones do
 */
record Bearing(List<Integer> turns, double tilt, boolean looksUpright) {
  private static final double MOST_TILT = 20;
  private static final double COARSE_STEP = 0.4;
  private static final double FINE_STEP = 0.02;
  private static final int MOST_LETTERS = 3000;
  private static final int BINS_IN_A_LETTER = 4;

  /** Ascenders make the tops of letters more ragged than descenders make their feet. */
  private static final double PLAINLY = 1.2;

  private static final double FEET = 0.5;
  private static final double MIDDLES = 0;

  static Bearing of(Print print) {
    if (!print.isMeasurable()) {
      return new Bearing(List.of(0, 180, 90, 270), 0, false);
    }
    Ridges ridges = new Ridges(print);
    double level = ridges.sharpestNear(0, MOST_TILT, COARSE_STEP, MIDDLES);
    double sideways = ridges.sharpestNear(90, MOST_TILT, COARSE_STEP, MIDDLES);
    int axis = ridges.sharpness(level, MIDDLES) >= ridges.sharpness(sideways, MIDDLES) ? 0 : 90;
    double rough = axis == 0 ? level : sideways;
    double standing = ridges.sharpestNear(rough, COARSE_STEP, FINE_STEP, FEET);
    double hanging = ridges.sharpestNear(rough, COARSE_STEP, FINE_STEP, -FEET);
    double odds = ridges.sharpness(standing, FEET) / ridges.sharpness(hanging, -FEET);
    int first = odds * PLAINLY >= 1 ? axis : axis + 180;
    return new Bearing(
        IntStream.of(0, 180, 90, 270).mapToObj(turn -> (first + turn) % 360).toList(),
        (odds >= 1 ? standing : hanging) - axis,
        axis == 0 && odds > PLAINLY);
  }

  private static final class Ridges {
    private final Blot[] sample;
    private final double bin;
    private final double reach;

    Ridges(Print print) {
      List<Blot> letters = print.letters();
      int step = Math.ceilDiv(letters.size(), MOST_LETTERS);
      sample =
          IntStream.range(0, letters.size() / step)
              .mapToObj(at -> letters.get(at * step))
              .toArray(Blot[]::new);
      bin = (double) print.letterSize(0.5) / BINS_IN_A_LETTER;
      reach =
          letters.stream()
              .mapToDouble(at -> Math.hypot(at.x(), at.y()) + at.size())
              .max()
              .orElse(0);
    }

    double sharpestNear(double degrees, double span, double step, double edge) {
      double sharpest = degrees;
      double most = sharpness(degrees, edge);
      for (long steps = -Math.round(span / step); steps <= Math.round(span / step); steps++) {
        double sharpness = sharpness(degrees + steps * step, edge);
        if (sharpness > most) {
          most = sharpness;
          sharpest = degrees + steps * step;
        }
      }
      return sharpest;
    }

    /** Once turned so far clockwise. The edge is in letter heights below a letter's middle. */
    double sharpness(double degrees, double edge) {
      double sine = Math.sin(Math.toRadians(degrees));
      double cosine = Math.cos(Math.toRadians(degrees));
      boolean isSideways = Math.abs(sine) > Math.abs(cosine);
      double[] heaps = new double[(int) (2 * reach / bin) + 4];
      for (Blot letter : sample) {
        int height = isSideways ? letter.width() : letter.height();
        double place =
            (letter.x() * sine + letter.y() * cosine + edge * height + reach) / bin + 1.5;
        // Spread over three bins, so that it matters little where a ridge falls among them.
        int nearest = (int) place;
        double past = place - nearest;
        heaps[nearest - 1] += (1 - past) * (1 - past) / 2;
        heaps[nearest] += 0.5 + past * (1 - past);
        heaps[nearest + 1] += past * past / 2;
      }
      double sum = 0;
      for (int at = 1; at < heaps.length; at++) {
        sum += (heaps[at] - heaps[at - 1]) * (heaps[at] - heaps[at - 1]);
      }
      return sum;
    }
  }
}
