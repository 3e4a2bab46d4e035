package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A {@code cm}. Some programs place each run of text with one of its own. */
public final class Placement {
  private final Span span;
  private final Matrix matrix;
  private final List<Show> shows = new ArrayList<>();
  private boolean hasOtherUse;

  Placement(Span span, Matrix matrix) {
    this.span = span;
    this.matrix = matrix;
  }

  public Span span() {
    return span;
  }

  public Matrix matrix() {
    return matrix;
  }

  /** Whether it bears on nothing but text, all of which passes the test. */
  public boolean placesOnly(Predicate<Show> test) {
    return !hasOtherUse && shows.stream().allMatch(test);
  }

  void add(Show show) {
    shows.add(show);
  }

  void noteOtherUse() {
    hasOtherUse = true;
  }
}
