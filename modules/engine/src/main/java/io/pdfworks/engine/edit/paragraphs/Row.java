package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A line of a paragraph as the file has it.
 *
 * @param words from left to right
 * @param strays the spaces in it, and the letters that are printed twice to look bold
 */
public record Row(
    List<Word> words, List<Glyph> strays, double left, double right, double baseline, double em) {

  static Row of(Line line, Frame frame) {
    List<Word> words = new ArrayList<>(line.words());
    words.sort(Comparator.comparingDouble(word -> leftOf(word.glyphs(), frame)));
    List<Glyph> glyphs = words.stream().flatMap(word -> word.glyphs().stream()).toList();
    return new Row(
        words,
        new ArrayList<>(),
        leftOf(glyphs, frame),
        rightOf(glyphs, frame),
        median(glyphs.stream().map(frame::across).toList(), 0),
        median(glyphs.stream().map(glyph -> glyph.show().em()).toList(), 0));
  }

  public List<Glyph> glyphs() {
    List<Glyph> all = new ArrayList<>(strays);
    words.forEach(word -> all.addAll(word.glyphs()));
    return all;
  }

  public double width() {
    return right - left;
  }

  public double centre() {
    return (left + right) / 2;
  }

  boolean endsInSpace(Frame frame) {
    return strays.stream()
        .anyMatch(glyph -> glyph.isSpace() && frame.along(glyph) > right - em / 4);
  }

  /** Between each word and the next. */
  List<Double> gaps(Frame frame) {
    List<Double> gaps = new ArrayList<>();
    for (int at = 1; at < words.size(); at++) {
      gaps.add(leftOf(words.get(at).glyphs(), frame) - rightOf(words.get(at - 1).glyphs(), frame));
    }
    return gaps;
  }

  static double leftOf(List<Glyph> glyphs, Frame frame) {
    return glyphs.stream().mapToDouble(frame::along).min().orElse(0);
  }

  static double rightOf(List<Glyph> glyphs, Frame frame) {
    return glyphs.stream().mapToDouble(glyph -> frame.along(glyph) + glyph.width()).max().orElse(0);
  }

  static double median(List<Double> values, double ofNone) {
    return values.isEmpty()
        ? ofNone
        : values.stream().sorted().toList().get((values.size() - 1) / 2);
  }
}
