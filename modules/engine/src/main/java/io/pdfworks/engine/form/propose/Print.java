package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.scene.layout.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A page's text, cut into phrases at blanks, boxes and wide gaps. */
final class Print {
  /** In ems. A wider gap ends a phrase. */
  private static final double WIDEST_SPACE = 1.3;

  private final Matrix toDisplay;
  private final List<Phrase> phrases = new ArrayList<>();
  private final Grid<Phrase> grid;

  Print(PageLayout layout, Matrix toDisplay, Bounds page) {
    this.toDisplay = toDisplay;
    grid = new Grid<>(page);
    for (Block block : layout.blocks()) {
      block.lines().forEach(line -> read(line, block.lines().size() == 1));
    }
    phrases.forEach(phrase -> grid.add(phrase, phrase.box()));
  }

  List<Phrase> phrases() {
    return phrases;
  }

  /** Those that reach into the box, from the top down. */
  List<Phrase> within(Bounds box) {
    return grid.near(box).stream()
        .filter(phrase -> phrase.box().meets(box))
        .distinct()
        .sorted(Comparator.comparingDouble(phrase -> -phrase.box().bottom()))
        .toList();
  }

  private void read(Line line, boolean isAlone) {
    List<Phrase> parts = new ArrayList<>();
    List<Phrase> words = new ArrayList<>();
    line.words().forEach(word -> words.addAll(partsOf(word, isAlone)));
    for (int at = 0; at < words.size(); at++) {
      Phrase word = words.get(at);
      if (opensBox(words.subList(at, words.size()))) {
        at++;
        word =
            new Phrase(
                Phrase.Kind.SQUARE, word.box().union(words.get(at).box()), word.em(), "", isAlone);
      }
      append(parts, word, " ");
    }
    phrases.addAll(parts);
  }

  /** "[ ] Yes", but not the "[]byte" of a program that is printed with wide spacing. */
  private static boolean opensBox(List<Phrase> words) {
    return words.size() > 1
        && words.get(0).text().equals("[")
        && words.get(1).text().equals("]")
        && gap(words.get(0).box(), words.get(1).box()) > 0.22 * words.get(0).em();
  }

  /** A word is kept whole unless it has a blank or a box in it, as "Name:____" does. */
  private List<Phrase> partsOf(Word word, boolean isAlone) {
    List<Phrase> runs = new ArrayList<>();
    List<Glyph> glyphs = new ArrayList<>(word.glyphs());
    if (Signs.readFromTheRight(word.text())) {
      Collections.reverse(glyphs);
    }
    for (Glyph glyph : glyphs) {
      Bounds box = glyph.core().transformed(toDisplay).bounds();
      double em = Math.abs(glyph.show().em()) * toDisplay.scaleX();
      Phrase.Kind kind = isLevel(glyph.show().baseline()) ? Signs.kindOf(glyph) : Phrase.Kind.WORDS;
      append(
          runs,
          new Phrase(kind, box, em, Objects.requireNonNullElse(glyph.text(), ""), isAlone),
          "");
    }
    List<Phrase> parts = new ArrayList<>();
    for (Phrase run : runs) {
      append(parts, runs.size() > 1 && isPunctuation(run) ? asWords(run, run.text()) : run, "");
    }
    return parts.size() == 1 && parts.get(0).kind() == Phrase.Kind.WORDS
        ? List.of(asWords(parts.get(0), word.text()))
        : parts;
  }

  private boolean isLevel(Baseline baseline) {
    double rightward =
        baseline.directionX() * toDisplay.a() + baseline.directionY() * toDisplay.c();
    return Math.abs(rightward) > 0.99 * toDisplay.scaleX();
  }

  private static boolean isPunctuation(Phrase run) {
    return switch (run.kind()) {
      case DOTS -> run.box().width() < 1.1 * run.em();
      case UNDERSCORES -> run.text().length() < 2;
      default -> false;
    };
  }

  private static Phrase asWords(Phrase run, String text) {
    return new Phrase(Phrase.Kind.WORDS, run.box(), run.em(), text, run.isAlone());
  }

  private static void append(List<Phrase> parts, Phrase next, String between) {
    Phrase last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    if (last != null
        && last.kind() == next.kind()
        && gap(last.box(), next.box()) < widestGap(next)) {
      parts.set(parts.size() - 1, last.joined(next, between));
    } else {
      parts.add(next);
    }
  }

  private static double widestGap(Phrase next) {
    return switch (next.kind()) {
      case WORDS -> WIDEST_SPACE * next.em();
      case DOTS -> 0.45 * next.em();
      case UNDERSCORES -> 0.35 * next.em();
      case SQUARE, CIRCLE -> Double.NEGATIVE_INFINITY;
    };
  }

  private static double gap(Bounds one, Bounds other) {
    return Math.max(other.left() - one.right(), one.left() - other.right());
  }
}
