package io.pdfworks.converters.ocr;

import io.pdfworks.converters.ocr.Engine.Layout;
import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.facilities.Recognizer.Reading;
import java.util.List;

/** Reads one scan: as a rule in one pass, level and at the size that suits its letters. */
final class PageReader {
  /** Tesseract scales every line to 36 pixels, which leaves the usual letter about this size. */
  private static final double USUAL_SIZE = 18;

  /** The small print of a page is not made smaller than this. */
  private static final double SMALLEST_SIZE = 12;

  private static final double SHARE_OF_SMALL_PRINT = 0.02;
  private static final double MOST_ENLARGEMENT = 3;

  /** Tesseract counts pixels in 16 bits. */
  private static final double LONGEST_SIDE = 32_000;

  /** Print that is the right way up scores more, and print that is not scores under 50. */
  private static final int SURE = 75;

  /** By so much another way up must read better than the way that the scan came. */
  private static final double BETTER = 1.3;

  /** In letters: the side of the square that is tried each way up. */
  private static final int TRIAL_SIDE = 14;

  private final Engine engine;
  private final Gray scan;
  private final int paper;
  private final Print print;
  private final Bearing bearing;
  private final double scale;

  /** Changes the scan. */
  PageReader(Engine engine, Gray scan) {
    this.engine = engine;
    this.scan = scan;
    if (new Tones(scan).isLightOnDark()) {
      scan.invert();
    }
    Lighting.even(scan);
    paper = new Tones(scan).quantile(0.8);
    print = new Print(scan);
    bearing = Bearing.of(print);
    scale = print.isMeasurable() ? scaleFor(print, scan) : 1;
  }

  Reading read(int id) {
    if (print.isBlank()) {
      return new Reading(id, false, 0, 0, List.of());
    }
    engine.tryInverted(print.hasDarkBands());
    int turn = bearing.looksUpright() ? 0 : turnByTrial();
    List<Line> lines = readAll(turn);
    if (bearing.looksUpright() && Line.confidenceOf(lines) < SURE) {
      turn = turnByTrial();
      lines = turn == 0 ? lines : readAll(turn);
    }
    return new Reading(id, false, turn, bearing.tilt(), lines);
  }

  private List<Line> readAll(int turn) {
    View view = View.ofAll(scan, turn + bearing.tilt(), scale, scale);
    Gray picture = view.of(scan, paper);
    List<Line> lines = engine.read(picture, view, Layout.PAGE);
    if (!lines.isEmpty() || !print.hasLetters()) {
      return lines;
    }
    // The search for columns finds nothing where there are only a few words.
    return engine.read(picture, view, Layout.LINES).stream()
        .filter(line -> Line.confidenceOf(List.of(line)) >= SURE)
        .toList();
  }

  /** Works in any script, and takes a tenth of the time of Tesseract's own detection. */
  private int turnByTrial() {
    if (!print.hasLetters()) {
      return 0;
    }
    double side = TRIAL_SIDE * print.letterSize(0.75);
    Blot heart = print.heartOfText(side);
    int best = 0;
    double most = 0;
    for (int turn : bearing.turns()) {
      View view = View.around(heart, side, turn + bearing.tilt(), scale);
      Trial trial = Trial.of(engine, view.of(scan, paper), view);
      if (trial.isConvincing()) {
        return turn;
      }
      double score = trial.sureLetters() * (turn == 0 ? BETTER : 1);
      if (score > most && trial.isEvidence()) {
        most = score;
        best = turn;
      }
    }
    return best;
  }

  private static double scaleFor(Print print, Gray scan) {
    double forUsual = USUAL_SIZE / print.letterSize(0.5);
    double forSmall = Math.min(1, SMALLEST_SIZE / print.letterSize(SHARE_OF_SMALL_PRINT));
    double room =
        Math.min(
            Math.sqrt((double) Recognizer.MOST_PIXELS / 2 / scan.pixels().length),
            LONGEST_SIDE / (scan.width() + scan.height()));
    return Math.min(Math.max(forUsual, forSmall), Math.clamp(room, 1, MOST_ENLARGEMENT));
  }
}
