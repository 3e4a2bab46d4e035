package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Finds rows of small, equal, empty compartments that each take one character. */
final class Combs {
  private static final double NARROWEST = 7;
  private static final double WIDEST = 26;

  /** Between boxes that are drawn one by one. */
  private static final double WIDEST_GAP = 5;

  private Combs() {}

  static List<Spot> in(List<Bay> bays, Survey survey) {
    List<Spot> combs = new ArrayList<>();
    for (int start = 0, end; start < bays.size(); start = end) {
      Bay first = bays.get(start);
      end = start + 1;
      if (isTooth(first, survey)) {
        while (end < bays.size()
            && continues(first, bays.get(end - 1), bays.get(end))
            && isTooth(bays.get(end), survey)) {
          end++;
        }
        if (end - start >= 2) {
          Bounds box = room(first).union(room(bays.get(end - 1)));
          String label = survey.labels().nearest(box);
          boolean isSure =
              end - start >= 4
                  && survey.labels().before(box, Labels.REACH).filter(Phrase::isPrompt).isPresent();
          combs.add(new Spot(box, Spot.Kind.COMB, end - start, label, isSure));
        }
      }
    }
    return combs;
  }

  /** Walls that go on past the ceiling make the columns of a table instead. */
  private static boolean continues(Bay first, Bay last, Bay next) {
    return Math.abs(next.box().bottom() - first.box().bottom()) < 1
        && Math.abs(next.box().width() - first.box().width()) < 0.15 * first.box().width()
        && Math.abs(next.box().left() - last.box().right()) < WIDEST_GAP
        && next.leftWall() < Math.min(next.box().height() + Bay.SLACK, 2 * WIDEST);
  }

  private static boolean isTooth(Bay bay, Survey survey) {
    Bounds room = room(bay);
    return room.width() >= NARROWEST
        && room.width() <= WIDEST
        && room.height() >= Spot.LEAST_HEIGHT
        && bay.leftWall() + bay.rightWall() > 0
        && survey.isEmpty(
            new Bounds(
                room.left() + 2,
                room.bottom() + 2,
                room.right() - 2,
                room.bottom() + Spot.LEAST_HEIGHT - 2));
  }

  private static Bounds room(Bay bay) {
    Bounds box = bay.box();
    double walls = Math.min(bay.leftWall(), bay.rightWall());
    double height =
        Math.min(box.height(), bay.isBoxed() ? WIDEST : Math.max(Math.min(walls, WIDEST), 13));
    return new Bounds(box.left(), box.bottom(), box.right(), box.bottom() + height);
  }
}
