package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers bands that are parts of the same columns. Paragraphs of two columns often end level, so
 * white that runs across both does not yet end the columns. Something that lies across them does.
 */
final class Tiers {
  /** In ems. More white than this, right across, ends the columns too. */
  private static final double WIDEST_GAP = 5;

  private Tiers() {}

  static List<List<Patch>> of(List<List<Patch>> bands, double em) {
    List<List<Patch>> tiers = new ArrayList<>();
    int done = 0;
    for (int seed = 0; seed < bands.size(); seed = Math.max(seed + 1, done)) {
      List<Bounds> gutters = gutters(bands.get(seed));
      if (gutters.isEmpty()) {
        continue;
      }
      int end = seed + 1;
      while (end < bands.size() && gap(bands, end) < WIDEST_GAP * em) {
        List<Bounds> left = narrowed(gutters, bands.get(end), em);
        if (left.isEmpty()) {
          break;
        }
        gutters = left;
        end++;
      }
      if (end < bands.size() && end > seed + 1 && isHeadingOfNext(bands, end - 1)) {
        end--;
      }
      int first = seed;
      for (int at = seed - 1; at >= done && gap(bands, at + 1) < WIDEST_GAP * em; at--) {
        gutters = narrowed(gutters, bands.get(at), em);
        if (gutters.isEmpty()) {
          break;
        }
        first = startsColumn(bands.get(at), gutters, em) ? at : first;
      }
      tiers.addAll(bands.subList(done, first));
      tiers.add(Cuts.joined(bands.subList(first, end)));
      done = end;
    }
    tiers.addAll(bands.subList(done, bands.size()));
    return tiers;
  }

  /** One column may start higher than the other. A date at the right margin starts none. */
  private static boolean startsColumn(List<Patch> band, List<Bounds> gutters, double em) {
    double left = Patch.around(band).left();
    return band.stream().anyMatch(patch -> patch.lines() > 2)
        || gutters.stream().anyMatch(gutter -> Math.abs(left - gutter.right()) < 2 * em);
  }

  private static boolean isHeadingOfNext(List<List<Patch>> bands, int at) {
    List<Patch> band = bands.get(at);
    return band.size() == 1 && band.get(0).lines() == 1 && gap(bands, at + 1) < gap(bands, at);
  }

  private static double gap(List<List<Patch>> bands, int lower) {
    return Patch.around(bands.get(lower - 1)).bottom() - Patch.around(bands.get(lower)).top();
  }

  private static Bounds between(double start, double end) {
    return new Bounds(start, 0, end, 0);
  }

  private static List<Bounds> gutters(List<Patch> band) {
    List<List<Patch>> columns = Cuts.columns(band);
    List<Bounds> gutters = new ArrayList<>();
    for (int at = 1; at < columns.size(); at++) {
      double start = Patch.around(columns.get(at - 1)).right();
      double end = Patch.around(columns.get(at)).left();
      gutters.add(between(start, end));
    }
    return gutters;
  }

  /** What a band leaves open of the gutters. */
  private static List<Bounds> narrowed(List<Bounds> gutters, List<Patch> band, double em) {
    Bounds extent = Patch.around(band);
    List<Bounds> open = gutters(band);
    open.add(0, between(Bounds.ALL.left(), extent.left()));
    open.add(between(extent.right(), Bounds.ALL.right()));
    List<Bounds> both = new ArrayList<>();
    for (int one = 0, other = 0; one < gutters.size() && other < open.size(); ) {
      Bounds common = gutters.get(one).intersection(open.get(other));
      if (common.width() > 0.3 * em) {
        both.add(common);
      }
      if (gutters.get(one).right() < open.get(other).right()) {
        one++;
      } else {
        other++;
      }
    }
    return both;
  }
}
