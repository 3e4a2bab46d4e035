package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.prose.Box;
import java.util.List;

/** Finds where in the order of reading something belongs that the layout did not order. */
final class Placing {
  private Placing() {}

  /** After what is above it and in the columns before it, and before what is beneath it. */
  static void insert(Part part, List<Part> order, boolean isRightToLeft) {
    Box box = part.box();
    int place = 0;
    for (int at = 0; at < order.size(); at++) {
      Box other = order.get(at).box();
      if (other.sharedWidth(box) > 0
          && other.centreY() < box.centreY()
          && other.top() < box.top() + 2) {
        place = at + 1;
      }
    }
    int beneath = place;
    while (beneath < order.size() && order.get(beneath).box().sharedWidth(box) <= 0) {
      beneath++;
    }
    boolean headsColumn =
        beneath < order.size() && !spans(order.get(beneath).box(), order.subList(place, beneath));
    for (int at = place; at < beneath; at++) {
      Box other = order.get(at).box();
      boolean isBefore = (other.centreX() < box.centreX()) != isRightToLeft;
      if (isBefore && (headsColumn || other.top() < box.bottom())) {
        place = at + 1;
      } else if (at == place
          && place < order.size()
          && other.bottom() <= box.top()
          && !endsColumn(order, at, box)) {
        place++;
      }
    }
    order.add(place, part);
  }

  private static boolean spans(Box box, List<Part> others) {
    return others.stream().anyMatch(other -> other.box().sharedWidth(box) > 0);
  }

  /** Whether the next column starts at this place, higher up than what came before. */
  private static boolean endsColumn(List<Part> order, int at, Box box) {
    return at > 0
        && order.get(at).box().bottom() < order.get(at - 1).box().top()
        && order.get(at - 1).box().sharedWidth(box) > 0;
  }
}
