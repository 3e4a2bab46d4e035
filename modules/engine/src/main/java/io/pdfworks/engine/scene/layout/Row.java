package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A line, with the measures by which paragraphs are found.
 *
 * @param em the size of most of its letters
 * @param firstWord the width of what would have had to fit on the line before
 * @param hang how far from its start the second word lies
 * @param boldShare of its glyphs
 */
record Row(
    Line line,
    double left,
    double right,
    double base,
    double em,
    double firstWord,
    double hang,
    double boldShare,
    boolean isRightToLeft) {

  static Row of(Strip strip, boolean pageIsRightToLeft) {
    List<List<Sign>> words = Words.of(strip.pieces());
    List<Cluster> clusters = new ArrayList<>();
    List<Sign> signs = new ArrayList<>();
    for (List<Sign> word : words) {
      if (!clusters.isEmpty()) {
        clusters.add(Cluster.space());
      }
      clusters.addAll(Accents.clusters(word));
      signs.addAll(word);
    }
    boolean isRightToLeft = TypingOrder.isRightToLeft(strip.pieces(), pageIsRightToLeft);
    double em = Median.of(signs, Sign::em);
    double base = Median.of(signs.stream().filter(sign -> sign.em() == em).toList(), Sign::base);
    Piece first = Piece.of(words.get(isRightToLeft ? words.size() - 1 : 0), true);
    double hang = 0;
    if (words.size() > 1) {
      Piece second = Piece.of(words.get(isRightToLeft ? words.size() - 2 : 1), true);
      hang = isRightToLeft ? strip.right() - second.right() : second.left() - strip.left();
    }
    return new Row(
        line(clusters, isRightToLeft),
        strip.left(),
        strip.right(),
        base,
        em,
        Scripts.hasNoSpaces(first.first().first()) ? 2 * em : first.right() - first.left(),
        hang,
        Weights.boldShare(signs),
        isRightToLeft);
  }

  Bounds core() {
    return new Bounds(left, base, right, base + Strip.CORE * em);
  }

  double width() {
    return right - left;
  }

  String opening() {
    return line.words().get(0).text();
  }

  char firstCharacter() {
    return opening().isEmpty() ? ' ' : opening().charAt(0);
  }

  char lastCharacter() {
    String last = line.words().get(line.words().size() - 1).text();
    return last.isEmpty() ? ' ' : last.charAt(last.length() - 1);
  }

  /** Whether dots lead to a number at its end, as in a table of contents. */
  boolean hasLeader() {
    if (!Scripts.isDigit(lastCharacter())) {
      return false;
    }
    String text = line.text();
    return text.contains(". . . .") || text.contains(".....");
  }

  private static Line line(List<Cluster> clusters, boolean isRightToLeft) {
    boolean isMixed = clusters.stream().anyMatch(each -> Scripts.isRightToLeft(each.first()));
    List<Integer> order =
        isMixed
            ? TypingOrder.of(clusters, isRightToLeft)
            : IntStream.range(0, clusters.size()).boxed().toList();
    List<Word> words = new ArrayList<>();
    for (int first = 0, end = 0; first < order.size(); first = ++end) {
      while (end < order.size() && !clusters.get(order.get(end)).isSpace()) {
        end++;
      }
      if (end > first) {
        words.add(word(clusters, new ArrayList<>(order.subList(first, end))));
      }
    }
    return new Line(words);
  }

  private static Word word(List<Cluster> clusters, List<Integer> places) {
    StringBuilder text = new StringBuilder();
    places.forEach(at -> text.append(clusters.get(at).text()));
    Collections.sort(places);
    List<Glyph> glyphs = new ArrayList<>(places.size());
    places.forEach(at -> glyphs.addAll(clusters.get(at).glyphs()));
    return new Word(glyphs, text.toString());
  }
}
