package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds boxes that have no outline, and are only lighter or darker than the paper round them. */
final class Tints {
  private static final double TALLEST = 150;

  private Tints() {}

  static List<Spot> in(Survey survey) {
    List<Spot> spots = new ArrayList<>();
    Labels labels = survey.labels();
    for (Linework.Panel panel : survey.lines().panels) {
      survey.progress().checkpoint();
      Bounds box = panel.box();
      boolean fitsText =
          box.height() >= Spot.LEAST_HEIGHT
              && box.height() <= TALLEST
              && box.width() >= 2 * Spot.LINE_HEIGHT;
      boolean isButton = Buttons.hasButtonSize(box);
      if ((fitsText || isButton)
          && panel.isLight()
          && panel.rgb() != panel.beneath()
          && survey.isEmpty(box.grown(-2))
          && survey.lines().rulesIn(box.grown(1)).isEmpty()) {
        Optional<Phrase> label =
            isButton
                ? labels.after(box, 15)
                : labels.wordingBefore(box, Labels.REACH).or(() -> labels.above(box, 12));
        label.ifPresent(phrase ->
            spots.add(
                new Spot(
                    box,
                    isButton ? Spot.Kind.SQUARE : Spot.Kind.TEXT,
                    0,
                    phrase.text(),
                    phrase.isPrompt())));
      }
    }
    return spots;
  }
}
