package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the edges of the column in which each passage stands. */
final class Columns {
  /** A page with more is a map or a plan, and has no columns. */
  private static final int MOST_PASSAGES = 1500;

  /** In ems. Something narrower beside a passage is a label or a number. */
  private static final double NARROWEST_COLUMN = 8;

  private static final double USUAL_MARGIN = 72;

  private Columns() {}

  static void measure(Draft draft) {
    List<Passage> passages = draft.passages();
    passages.removeIf(passage -> passage.is(TextLine.Kind.TURNED));
    if (passages.isEmpty() || passages.size() > MOST_PASSAGES) {
      return;
    }
    Box page = draft.page().union(Part.around(passages)).grown(1);
    List<Box> rooms =
        new ArrayList<>(passages.stream().map(passage -> roomOf(passage, passages, page)).toList());
    for (int at = 1; at < passages.size(); at++) {
      inherit(at, at - 1, passages, rooms, page);
    }
    for (int at = passages.size() - 2; at >= 0; at--) {
      inherit(at, at + 1, passages, rooms, page);
    }
    boolean hasProse =
        passages.stream()
            .anyMatch(
                passage -> passage.lines().size() > 2 && passage.box().width() > page.width() / 2);
    for (int at = 0; at < passages.size(); at++) {
      Box room = rooms.get(at);
      Box column = passages.get(at).box();
      for (int round = 0; round < 2; round++) {
        for (Passage other : passages) {
          boolean isInColumn =
              room.holds(other.box()) && (room.equals(page) || other.box().sharedWidth(column) > 0);
          column = isInColumn ? column.union(other.box()) : column;
        }
      }
      passages
          .get(at)
          .setColumn(
              hasProse || !room.equals(page)
                  ? column
                  : evenOn(draft.page(), column, passages.get(at)));
    }
    Box text = evenOn(draft.page(), Part.around(passages), passages.get(0));
    Stream.concat(draft.head().stream(), draft.foot().stream())
        .forEach(line -> line.setColumn(text.union(line.box())));
  }

  /** From the text on its left to the text on its right. */
  private static Box roomOf(Passage passage, List<Passage> all, Box page) {
    Box box = passage.box();
    double left = page.left();
    double right = page.right();
    for (Passage other : all) {
      Box beside = other.box();
      if (beside.sharedHeight(box) > 0
          && beside.sharedWidth(box) < 0
          && other.lines().size() > 1
          && beside.width() > NARROWEST_COLUMN * other.size()) {
        left = beside.left() < box.left() ? Math.max(left, beside.right()) : left;
        right = beside.left() > box.left() ? Math.min(right, beside.left()) : right;
      }
    }
    return left == page.left() && right == page.right()
        ? page
        : Box.between(left, page.top(), right, page.bottom());
  }

  /** A column goes on where the one beside it has ended, or has a picture. */
  private static void inherit(
      int heir, int from, List<Passage> passages, List<Box> rooms, Box page) {
    Box own = rooms.get(heir);
    Box other = rooms.get(from);
    if (!other.equals(page) && other.holds(passages.get(heir).box())) {
      rooms.set(
          heir,
          Box.between(
              Math.max(own.left(), other.left()),
              page.top(),
              Math.min(own.right(), other.right()),
              page.bottom()));
    }
  }

  /** Short lines do not show where the margins are, so those are taken to be alike. */
  private static Box evenOn(Box page, Box text, Passage passage) {
    double margin = Math.max(0, Math.min(text.left(), page.right() - text.right()));
    boolean isCentred = Math.abs(text.centreX() - page.centreX()) < passage.size();
    margin = isCentred ? Math.min(margin, USUAL_MARGIN) : margin;
    return text.union(Box.between(margin, text.top(), page.right() - margin, text.bottom()));
  }
}
