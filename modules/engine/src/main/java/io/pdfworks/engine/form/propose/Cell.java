package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A closed bay, and what is written in it.
 *
 * @param text from the top down
 */
record Cell(Bay bay, List<Phrase> text) {
  Bounds box() {
    return bay.box();
  }

  /** It has no text, or only the sign for an amount at its left edge. */
  boolean isBlank() {
    return text.isEmpty() || (text.size() == 1 && text.get(0).isSign() && leavesRoomBeside());
  }

  /** Its text clings to the top, and is not just centred in a tall row. */
  boolean isCaptioned() {
    if (wording().isEmpty()) {
      return false;
    }
    Bounds print = Phrase.around(text);
    double over = box().top() - print.top();
    double under = print.bottom() - box().bottom();
    return (last().isPrompt() || last().isSmall())
        && under >= Spot.LEAST_HEIGHT + 3
        && under > over + 6
        && over < 9
        && print.height() < 2 * Spot.LINE_HEIGHT;
  }

  boolean leavesRoomBeside() {
    return text.size() == 1
        && box().right() - last().box().right() > Math.max(2 * Spot.LINE_HEIGHT, box().width() / 2);
  }

  boolean holdsValue() {
    return !isBlank() && !last().isPrompt() && !isCaptioned();
  }

  Phrase last() {
    return text.get(text.size() - 1);
  }

  String wording() {
    return text.stream()
        .filter(Labels::isWording)
        .map(Phrase::text)
        .collect(Collectors.joining(" "));
  }
}
