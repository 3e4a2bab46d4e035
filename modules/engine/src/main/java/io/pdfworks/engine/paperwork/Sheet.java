package io.pdfworks.engine.paperwork;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.structure.PageFrame;

/**
 * A page's shape.
 *
 * @param visible what its crop box leaves
 * @param rotation 0, 90, 180 or 270, clockwise
 * @param unit the points in one unit of user space
 */
public record Sheet(Place visible, int rotation, float unit) {
  static Sheet of(int page, PageFrame frame) {
    return new Sheet(Place.of(page, Bounds.of(frame.visible())), frame.rotation(), frame.unit());
  }

  PageFrame frame() {
    Bounds bounds = visible.bounds();
    return new PageFrame(
        new Box(
            (float) bounds.left(),
            (float) bounds.bottom(),
            (float) bounds.right(),
            (float) bounds.top()),
        rotation,
        unit);
  }

  /**
   * The place that looks on this page as another does on its own.
   *
   * @param byNearestCorner as for what stands in a margin; else by the top left one, as text does
   */
  public Place like(Place place, Sheet own, boolean byNearestCorner) {
    PageFrame was = own.frame();
    Bounds seen = place.seenOn(was);
    double right =
        byNearestCorner && seen.left() + seen.right() > was.width()
            ? frame().width() - was.width()
            : 0;
    double up =
        byNearestCorner && seen.bottom() + seen.top() < was.height()
            ? 0
            : frame().height() - was.height();
    Bounds moved =
        new Bounds(seen.left() + right, seen.bottom() + up, seen.right() + right, seen.top() + up);
    return Place.seenAt(visible.page(), Place.keptOn(frame(), moved), frame());
  }
}
