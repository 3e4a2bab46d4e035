package io.pdfworks.converters.ocr;

import java.util.ArrayList;
import java.util.List;

/** Finds connected ink in one pass, holding the runs of two rows at a time. */
final class Blots {
  /** In pixels. Less cannot be read. */
  private static final int LEAST_SIZE = 4;

  /** Several broadsheets' worth. More is noise, and measures nothing better. */
  private static final int MOST = 100_000;

  private record Run(int left, int right, Growing blot) {}

  private static final class Growing {
    Growing joined = this;
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right;
    int bottom;
    int inked;

    Growing whole() {
      Growing whole = this;
      while (whole.joined != whole) {
        whole = whole.joined;
      }
      joined = whole;
      return whole;
    }

    void add(int fromX, int fromY, int toX, int toY, int pixels) {
      left = Math.min(left, fromX);
      top = Math.min(top, fromY);
      right = Math.max(right, toX);
      bottom = Math.max(bottom, toY);
      inked += pixels;
    }

    Growing join(Growing other) {
      if (other != this) {
        add(other.left, other.top, other.right, other.bottom, other.inked);
        other.joined = this;
      }
      return this;
    }
  }

  private final Gray scan;
  private final int threshold;
  private final List<Blot> found = new ArrayList<>();

  private Blots(Gray scan, int threshold) {
    this.scan = scan;
    this.threshold = threshold;
  }

  /** Ink is what is darker than the threshold. */
  static List<Blot> in(Gray scan, int threshold) {
    Blots blots = new Blots(scan, threshold);
    List<Run> above = List.of();
    for (int y = 0; y <= scan.height() && blots.found.size() < MOST; y++) {
      List<Run> row = y < scan.height() ? blots.runsOf(y, above) : List.of();
      for (Run run : above) {
        blots.keepIfEnded(run.blot.whole(), y);
      }
      above = row;
    }
    return blots.found;
  }

  private List<Run> runsOf(int y, List<Run> above) {
    List<Run> row = new ArrayList<>();
    int first = 0;
    for (int left = next(y, 0, true); left < scan.width(); ) {
      int right = next(y, left, false);
      while (first < above.size() && above.get(first).right < left) {
        first++;
      }
      Growing blot = null;
      for (int at = first; at < above.size() && above.get(at).left <= right; at++) {
        Growing touched = above.get(at).blot.whole();
        blot = blot == null ? touched : blot.join(touched);
      }
      blot = blot == null ? new Growing() : blot;
      blot.add(left, y, right, y + 1, right - left);
      row.add(new Run(left, right, blot));
      left = next(y, right, true);
    }
    return row;
  }

  /** Where the next ink, or the next paper, begins. */
  private int next(int y, int from, boolean isInk) {
    byte[] pixels = scan.pixels();
    int start = y * scan.width();
    int end = start + scan.width();
    int at = start + from;
    while (at < end && ((pixels[at] & 0xff) < threshold) != isInk) {
      at++;
    }
    return at - start;
  }

  private void keepIfEnded(Growing blot, int y) {
    int width = blot.right - blot.left;
    int height = blot.bottom - blot.top;
    if (blot.bottom == y && blot.inked > 0 && Math.max(width, height) >= LEAST_SIZE) {
      found.add(
          new Blot(
              (blot.left + blot.right - scan.width()) / 2.0,
              (blot.top + blot.bottom - scan.height()) / 2.0,
              width,
              height,
              blot.inked));
      blot.inked = 0; // its other runs in that row lead here too
    }
  }
}
