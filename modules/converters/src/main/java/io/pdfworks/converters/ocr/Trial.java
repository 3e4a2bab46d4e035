package io.pdfworks.converters.ocr;

import io.pdfworks.converters.ocr.Engine.Layout;
import io.pdfworks.engine.facilities.Recognizer.Line;
import java.util.List;

/**
 * How well a patch of a scan reads one way up.
 *
 * @param letters those that were read, and digits
 * @param sureLetters those of them in words that Tesseract is sure of
 */
record Trial(long letters, long sureLetters) {
  private static final int SURE = 80;

  /** A few letters read well any way up, such as o, s, x and 8. */
  private static final int CHANCE = 4;

  private static final double MOST_OF_IT = 0.6;

  static Trial of(Engine engine, Gray patch, View view) {
    Trial across = of(engine.read(patch, view, Layout.LINES));
    if (across.isConvincing() || engine.languages().stream().noneMatch(Trial::mayRunDownwards)) {
      return across;
    }
    Trial down = of(engine.read(patch, view, Layout.LINES_DOWNWARDS));
    return down.sureLetters > across.sureLetters ? down : across;
  }

  /** Whether it is more than chance. */
  boolean isEvidence() {
    return sureLetters > CHANCE;
  }

  /** Whether no other way up needs to be tried. */
  boolean isConvincing() {
    return sureLetters > 4 * CHANCE && sureLetters >= MOST_OF_IT * letters;
  }

  private static Trial of(List<Line> lines) {
    return new Trial(lettersIn(lines, 0), lettersIn(lines, SURE));
  }

  private static long lettersIn(List<Line> lines, int leastConfidence) {
    return lines.stream()
        .flatMap(line -> line.words().stream())
        .filter(word -> word.confidence() >= leastConfidence)
        .flatMapToInt(word -> word.text().codePoints())
        .filter(Character::isLetterOrDigit)
        .count();
  }

  private static boolean mayRunDownwards(String language) {
    return language.endsWith("_vert");
  }
}
