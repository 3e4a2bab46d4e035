package io.pdfworks.engine.scene;

import java.util.ArrayList;
import java.util.List;

/** The operations before a show that place and space it. Most of them could give away a width. */
public final class LeadIn {
  /**
   * @param operator {@code Td}, {@code TD}, {@code Tm}, {@code T*}; or {@code Tc}, {@code Tw},
   *     {@code Tz}
   * @param leading as the operation leaves it, since {@code TD} sets that too
   */
  public record Step(String operator, Span span, double leading) {
    public boolean moves() {
      return !operator.equals("Tc") && !operator.equals("Tw") && !operator.equals("Tz");
    }
  }

  private final List<Step> steps = new ArrayList<>(2);

  public List<Step> steps() {
    return steps;
  }

  public boolean moves() {
    return steps.stream().anyMatch(Step::moves);
  }
}
