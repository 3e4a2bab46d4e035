package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the runs of underscores or dots that are meant to be written on. */
final class TypedBlanks {
  private static final String FIGURE =
      "[$€£(]? ?([A-Z]{1,2}[-.–]?)?[0-9][-–0-9.,)% ]*[$€£]?|[ivxlc]+|[IVXLC]+";

  private TypedBlanks() {}

  static List<Spot> in(Survey survey) {
    List<Spot> blanks = new ArrayList<>();
    for (Phrase run : survey.print().phrases()) {
      survey.progress().checkpoint();
      boolean isDots = run.kind() == Phrase.Kind.DOTS;
      if ((isDots || run.kind() == Phrase.Kind.UNDERSCORES)
          && run.box().width() >= (isDots ? 1.9 : 1.4) * run.em()) {
        Bounds line = run.box();
        double bottom = line.bottom() - (isDots ? 0.1 : 0.15) * run.em();
        Bounds box = new Bounds(line.left(), bottom, line.right(), bottom + 1.15 * run.em());
        boolean isWrittenOn =
            survey.print().within(box.grown(-0.3 * run.em())).stream()
                .anyMatch(other -> other.kind() == Phrase.Kind.WORDS);
        if (!isWrittenOn && !(isDots && isLeader(box, survey))) {
          labelled(box, blanks, survey.labels()).ifPresent(blanks::add);
        }
      }
    }
    return blanks;
  }

  /** It leads the eye to a box, or to a page number or an amount with which its line ends. */
  private static boolean isLeader(Bounds box, Survey survey) {
    Bounds beyond = new Bounds(box.right(), box.bottom(), box.right() + 10, box.top());
    if (survey.lines().rulesIn(beyond).stream()
        .anyMatch(rule -> rule.left() > box.right() - 1 && rule.width() > 0)) {
      return true;
    }
    return survey
        .labels()
        .after(box, 60)
        .filter(next ->
            next.text().matches(FIGURE)
                && !isRaised(next, box)
                && !leadsToBlank(next, survey.print()))
        .isPresent();
  }

  /** As a footnote's number is. */
  private static boolean isRaised(Phrase figure, Bounds blank) {
    return figure.box().bottom() > blank.bottom() + 0.3 * blank.height();
  }

  /** As in "…… 20……". */
  private static boolean leadsToBlank(Phrase figure, Print print) {
    Bounds box = figure.box();
    return print
        .within(new Bounds(box.right(), box.bottom(), box.right() + figure.em() / 2, box.top()))
        .stream()
        .anyMatch(next -> next.kind() == Phrase.Kind.DOTS);
  }

  /** A run that nothing names may only part two sections. */
  private static Optional<Spot> labelled(Bounds box, List<Spot> earlier, Labels labels) {
    return labels
        .wordingBefore(box, Labels.REACH)
        .or(() -> labels.caption(box))
        .or(() -> labels.above(box, 20).filter(Phrase::isPrompt))
        .map(label -> Spot.text(box, label.text(), true))
        .or(() -> Spot.continuing(box, earlier))
        .or(() ->
            labels
                .before(box, 20)
                .or(() -> labels.after(box, 20))
                .or(() -> labels.above(box, 20))
                .map(label -> Spot.text(box, label.text(), false)));
  }
}
