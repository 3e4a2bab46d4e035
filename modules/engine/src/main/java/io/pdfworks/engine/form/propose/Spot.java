package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import java.util.Optional;

/**
 * A place for a field.
 *
 * @param cells of a comb
 * @param isSure false if ordinary documents have the like too, so that it counts only on a form
 */
record Spot(Bounds box, Kind kind, int cells, String label, boolean isSure) {
  /** What a line of handwriting gets, where nothing above it is nearer. */
  static final double LINE_HEIGHT = 16;

  /** Less has no room for type that can be read. */
  static final double LEAST_HEIGHT = 8;

  /** The widest spacing of the lines that one answer runs over. */
  private static final double LOOSEST = 36;

  enum Kind {
    TEXT,
    COMB,
    SQUARE,
    CIRCLE
  }

  static Spot text(Bounds box, String label, boolean isSure) {
    return new Spot(box, Kind.TEXT, 0, label, isSure);
  }

  /** The box as one more line for the answer just above it, if there is such an answer. */
  static Optional<Spot> continuing(Bounds box, List<Spot> earlier) {
    return earlier.stream()
        .filter(above ->
            above.box.bottom() > box.top() - 2 && above.box.bottom() - box.bottom() < LOOSEST)
        .filter(above -> Math.abs(above.box.right() - box.right()) < LINE_HEIGHT)
        .findFirst()
        .map(above -> text(box, above.label, false));
  }

  boolean isButton() {
    return kind == Kind.SQUARE || kind == Kind.CIRCLE;
  }

  boolean holdsSeveralLines() {
    return kind == Kind.TEXT && box.height() > 2 * LINE_HEIGHT;
  }
}
