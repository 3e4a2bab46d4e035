package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses how to divide coefficients among scans. Progressive scans are mostly smaller, because
 * each has its own code and passes many empty blocks with one symbol.
 */
final class ScanPlan {
  private static final int MOST_BLOCKS_IN_UNIT = 10;

  /** Below this, the headers of more scans may cost more than the scans save. */
  private static final int SMALL_FILE_BYTES = 16 << 10;

  private final Frame frame;
  private final ImageBudget budget;

  private ScanPlan(Frame frame, ImageBudget budget) {
    this.frame = frame;
    this.budget = budget;
  }

  /** One plan that suits most images. */
  static List<ScanEncoder> quick(Frame frame, ImageBudget budget) {
    ScanPlan plan = new ScanPlan(frame, budget);
    List<ScanEncoder> scans = plan.together(0);
    for (Component component : frame.components) {
      scans.addAll(
          component.table == 0
              ? plan.bands(component, 0, 2, 9, 63)
              : plan.bands(component, 0, 2, 63));
    }
    return plan.orSequential(scans);
  }

  /** Tries for each component how many low bits to send apart. */
  static List<ScanEncoder> smallest(Frame frame, ImageBudget budget) {
    ScanPlan plan = new ScanPlan(frame, budget);
    List<ScanEncoder> scans = plan.together(0);
    for (Component component : frame.components) {
      scans.addAll(plan.bestFor(component));
    }
    return plan.orSequential(scans);
  }

  private List<ScanEncoder> bestFor(Component component) {
    List<ScanEncoder> best = bands(component, 0, 2, 9, 63);
    List<ScanEncoder> refinements = new ArrayList<>();
    for (int shift = 1; shift <= 2; shift++) {
      refinements.add(0, encoder(new Scan(List.of(component), 1, 63, true, shift - 1)));
      List<ScanEncoder> candidate = bands(component, shift, 2, 9, 63);
      candidate.addAll(refinements);
      if (size(candidate) >= size(best)) {
        break;
      }
      best = candidate;
    }
    return best;
  }

  private List<ScanEncoder> orSequential(List<ScanEncoder> progressive) {
    if (size(progressive) > SMALL_FILE_BYTES) {
      return progressive;
    }
    List<ScanEncoder> sequential = together(63);
    return size(sequential) <= size(progressive) ? sequential : progressive;
  }

  /** The coefficients up to the last, of all components: in one scan, if a unit may hold them. */
  private List<ScanEncoder> together(int last) {
    List<ScanEncoder> scans = new ArrayList<>();
    if (frame.components.stream().mapToInt(c -> c.across * c.down).sum() <= MOST_BLOCKS_IN_UNIT) {
      scans.add(encoder(new Scan(frame.components, 0, last, false, 0)));
    } else {
      frame.components.forEach(c -> scans.add(encoder(new Scan(List.of(c), 0, last, false, 0))));
    }
    return scans;
  }

  private List<ScanEncoder> bands(Component component, int shift, int... lasts) {
    List<ScanEncoder> scans = new ArrayList<>();
    int first = 1;
    for (int last : lasts) {
      scans.add(encoder(new Scan(List.of(component), first, last, false, shift)));
      first = last + 1;
    }
    return scans;
  }

  private ScanEncoder encoder(Scan scan) {
    return new ScanEncoder(frame, scan, budget);
  }

  static long size(List<ScanEncoder> scans) {
    return scans.stream().mapToLong(ScanEncoder::size).sum();
  }
}
