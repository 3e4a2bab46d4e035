package io.pdfworks.engine.paperwork;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.structure.PageFrame;

/** A rectangle in the user space of a page, which counts from 1. */
public record Place(int page, double x, double y, double width, double height) {
  static Place of(int page, Bounds bounds) {
    return new Place(
        page,
        rounded(bounds.left()),
        rounded(bounds.bottom()),
        rounded(bounds.width()),
        rounded(bounds.height()));
  }

  /** From a rectangle on the page as it is displayed. */
  static Place seenAt(int page, Bounds seen, PageFrame frame) {
    return of(page, seen.toArea().transformed(frame.toUserSpace()).bounds());
  }

  /** Give or take rounding. */
  public boolean liesWithin(Place other) {
    double slack = 0.5;
    return page == other.page
        && x >= other.x - slack
        && y >= other.y - slack
        && x + width <= other.x + other.width + slack
        && y + height <= other.y + other.height + slack;
  }

  Bounds bounds() {
    return new Bounds(x, y, x + width, y + height);
  }

  Bounds seenOn(PageFrame frame) {
    return bounds().toArea().transformed(frame.toDisplay()).bounds();
  }

  /** Moved, and if need be shrunk, as little as it takes to lie on the page. */
  static Bounds keptOn(PageFrame frame, Bounds seen) {
    double width = Math.min(seen.width(), frame.width());
    double height = Math.min(seen.height(), frame.height());
    double left = Math.max(0, Math.min(seen.left(), frame.width() - width));
    double bottom = Math.max(0, Math.min(seen.bottom(), frame.height() - height));
    return new Bounds(left, bottom, left + width, bottom + height);
  }

  private static double rounded(double length) {
    return Math.round(length * 100) / 100.0;
  }
}
