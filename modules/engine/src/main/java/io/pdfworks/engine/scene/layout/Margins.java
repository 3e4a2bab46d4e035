package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/** The running head and foot of a page, which would otherwise pass for parts of its columns. */
record Margins(List<Patch> head, List<Patch> between, List<Patch> foot) {
  /** Of the page's height. */
  private static final double DEEPEST = 0.12;

  /** In ems of the body. */
  private static final double LEAST_GAP = 1.2;

  private static final double TALLEST = 3.5;
  private static final double LARGEST_TYPE = 1.35;
  private static final int MOST_BANDS = 2;

  static Margins of(List<Patch> patches, Bounds page) {
    List<List<Patch>> bands = Cuts.bands(patches);
    if (bands.isEmpty()) {
      return new Margins(List.of(), patches, List.of());
    }
    double em = Median.of(patches, Patch::em);
    double depth = DEEPEST * page.height();
    int first = 0;
    for (int at = 0; at < Math.min(bands.size(), MOST_BANDS) && isSlight(bands.get(at), em); at++) {
      if (Patch.around(bands.get(at)).bottom() > page.top() - depth && isApart(bands, at, em)) {
        first = at + 1;
        break;
      }
    }
    int end = bands.size();
    for (int at = end - 1;
        at >= Math.max(first, bands.size() - MOST_BANDS) && isSlight(bands.get(at), em);
        at--) {
      if (Patch.around(bands.get(at)).top() < page.bottom() + depth && isApart(bands, at - 1, em)) {
        end = at;
        break;
      }
    }
    return new Margins(
        Cuts.joined(bands.subList(0, first)),
        Cuts.joined(bands.subList(first, end)),
        Cuts.joined(bands.subList(end, bands.size())));
  }

  private static boolean isSlight(List<Patch> band, double em) {
    return Patch.around(band).height() < TALLEST * em
        && band.stream().allMatch(patch -> patch.em() < LARGEST_TYPE * em);
  }

  private static boolean isApart(List<List<Patch>> bands, int upper, double em) {
    return upper < 0
        || upper + 1 == bands.size()
        || Patch.around(bands.get(upper)).bottom() - Patch.around(bands.get(upper + 1)).top()
            > LEAST_GAP * em;
  }
}
