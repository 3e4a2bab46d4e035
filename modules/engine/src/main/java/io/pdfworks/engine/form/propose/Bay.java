package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a level rule between two upright ones, and the room above it.
 *
 * @param box up to the next level rule, or as far as one was looked for
 * @param floor the whole rule
 * @param leftWall how high an upright rule rises at that end, or 0
 */
record Bay(Bounds box, Rule floor, @Nullable Rule ceiling, double leftWall, double rightWall) {
  /** By how much lines that are meant to meet may miss each other. */
  static final double SLACK = 2.5;

  /** Within its lines. */
  Bounds inside() {
    return box.grown(-Math.min(2, Math.min(box.width(), box.height()) / 4));
  }

  boolean isBoxed() {
    return ceiling != null && reaches(leftWall) && reaches(rightWall);
  }

  /** A table's outermost cells often lack their outer wall. */
  boolean isCell() {
    return ceiling != null
        && (reaches(leftWall) || reaches(rightWall))
        && (reaches(leftWall) || Math.abs(floor.from() - box.left()) < SLACK)
        && (reaches(rightWall) || Math.abs(floor.to() - box.right()) < SLACK);
  }

  boolean reaches(double wall) {
    return wall >= box.height() - SLACK;
  }

  boolean isWholeFloor() {
    return box.width() > floor.length() - 2 * SLACK;
  }
}
