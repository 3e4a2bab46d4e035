package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers what each kind of search finds on a page, and settles where they disagree. */
final class Spots {
  /** So many sure spots make a page a form. */
  private static final int SIGNS_OF_A_FORM = 2;

  /** Spots whose lower edges are this close stand in one row. */
  private static final double ROW = 5;

  private Spots() {}

  /** Row by row from the top. None lies on another, or on what is taken. */
  static List<Spot> on(Survey survey, List<Bounds> taken) {
    List<Bay> bays = Bays.of(survey);
    List<Spot> found = new ArrayList<>(Combs.in(bays, survey));
    found.addAll(Buttons.in(bays, survey));
    found.addAll(TypedBlanks.in(survey));
    List<Bay> wholeBays = Bays.acrossTicks(survey);
    found.addAll(Cells.in(new Tables(wholeBays, survey), survey));
    found.addAll(Underlines.in(wholeBays, survey));
    found.addAll(Tints.in(survey));
    boolean isForm = taken.size() + found.stream().filter(Spot::isSure).count() >= SIGNS_OF_A_FORM;

    Grid<Bounds> used = new Grid<>(survey.page());
    taken.forEach(box -> used.add(box, box));
    List<Spot> kept = new ArrayList<>();
    for (Spot spot : found) {
      survey.progress().checkpoint();
      Bounds box = spot.box();
      if ((isForm || spot.isSure())
          && used.near(box).stream().noneMatch(other -> collide(box, other))) {
        used.add(box, box);
        kept.add(spot);
      }
    }
    return inRows(kept);
  }

  private static boolean collide(Bounds one, Bounds other) {
    return one.intersection(other).size() > 0.2 * Math.min(one.size(), other.size());
  }

  private static List<Spot> inRows(List<Spot> spots) {
    List<Spot> sorted = new ArrayList<>(spots);
    sorted.sort(Comparator.comparingDouble(spot -> -spot.box().bottom()));
    for (int start = 0, end; start < sorted.size(); start = end) {
      double lowest = sorted.get(start).box().bottom() - ROW;
      end = start + 1;
      while (end < sorted.size() && sorted.get(end).box().bottom() > lowest) {
        end++;
      }
      sorted.subList(start, end).sort(Comparator.comparingDouble(spot -> spot.box().left()));
    }
    return sorted;
  }
}
