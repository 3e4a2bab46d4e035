package io.pdfworks.engine.tables;

import java.util.ArrayList;
import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.prose.Box;
import java.util.Comparator;
import io.pdfworks.engine.scene.layout.Line;
import java.util.List;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.scene.layout.Median;
import org.jspecify.annotations.Nullable;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.view.Ruler;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.view.View;
import io.pdfworks.engine.scene.layout.Word;

/**
 * A page's words, sorted into paragraphs, which no unruled table runs through, and the rest.
 *
 * @param loose the phrases outside paragraphs, if they are upright
 */
record PageText(List<Scrap> scraps, List<Box> paragraphs, List<Phrase> loose) {
  /** In ems. */
  private static final double NARROWEST_PROSE = 13;

  private static final double WIDEST_BREAK = 12;
  private static final int FEWEST_WORDS_A_LINE = 5;

  static PageText of(PageLayout layout, View view, Ruling ruling) {
    double slope = slopeOf(layout, view);
    List<Scrap> scraps = new ArrayList<>();
    List<List<Phrase>> blocks = new ArrayList<>();
    int lines = 0;
    for (Block block : layout.blocks()) {
      List<Phrase> phrases = new ArrayList<>();
      for (Line line : block.lines()) {
        Ruler ruler = Ruler.along(line, view);
        List<Scrap> words = new ArrayList<>();
        for (Word word : line.words()) {
          words.add(Scrap.of(word, lines, scraps.size() + words.size(), ruler, view, slope));
        }
        for (Phrase phrase : Phrase.ofLine(words)) {
          scraps.addAll(phrase.scraps());
          phrases.addAll(ruler.isTurned() ? List.of() : List.of(phrase));
        }
        lines++;
      }
      blocks.add(phrases);
    }
    return sorted(scraps, blocks, ruling);
  }

  private static PageText sorted(List<Scrap> scraps, List<List<Phrase>> blocks, Ruling ruling) {
    List<Phrase> all = blocks.stream().flatMap(List::stream).toList();
    PageText text = new PageText(scraps, new ArrayList<>(), new ArrayList<>());
    for (List<Phrase> block : blocks) {
      if (isProse(block) && !isCell(block, all, ruling)) {
        text.paragraphs.add(boxOf(block));
      } else {
        text.loose.addAll(block);
      }
    }
    return text;
  }

  /** The phrases that lie in each column of running text, and last all others. */
  List<List<Phrase>> zones(List<Phrase> phrases) {
    List<Phrase> rest = new ArrayList<>(phrases);
    List<List<Phrase>> zones = new ArrayList<>();
    for (Box paragraph : paragraphs) {
      Box zone = gapBelow(paragraph, phrases);
      if (zone != null) {
        zones.add(rest.stream().filter(phrase -> zone.holdsCentreOf(phrase.box())).toList());
        rest.removeIf(phrase -> zone.holdsCentreOf(phrase.box()));
      }
    }
    zones.add(rest);
    return zones;
  }

  /** Down to the next paragraph of its column, unless something reaches out of the column. */
  private @Nullable Box gapBelow(Box upper, List<Phrase> phrases) {
    Box lower =
        paragraphs.stream()
            .filter(other -> other.top() > upper.bottom() && other.sharedWidth(upper) > 0)
            .min(Comparator.comparingDouble(Box::top))
            .orElse(null);
    if (lower == null) {
      return null;
    }
    Box gap = Box.between(Math.min(upper.left(), lower.left()), upper.bottom(), Math.max(upper.right(), lower.right()), lower.top());
    boolean hasTextBeside = paragraphs.stream().anyMatch(other -> other.sharedWidth(gap) < 0 && other.sharedHeight(gap) > 0);
    boolean isCrossed = phrases.stream().anyMatch(phrase -> gap.isNear(phrase.box(), 0) && !gap.grown(WIDEST_BREAK).holds(phrase.box()));
    return hasTextBeside && !isCrossed ? gap.grown(2) : null;
  }

  private static boolean isProse(List<Phrase> block) {
    long lines = block.stream().map(phrase -> phrase.scraps().get(0).line()).distinct().count();
    if (lines < 2 || 2 * block.size() > 3 * lines + 1) {
      return false;
    }
    long words = block.stream().mapToLong(phrase -> phrase.scraps().stream().mapToLong(scrap -> scrap.text().isEmpty() ? 0 : Scripts.hasNoSpaces(scrap.text().charAt(0)) ? scrap.text().length() / 2 : 1).sum()).sum();
    return words >= FEWEST_WORDS_A_LINE * lines && boxOf(block).width() > NARROWEST_PROSE * block.get(0).size();
  }

  /** A description has a figure to its right, or shares the room between rules with a neighbour. */
  private static boolean isCell(List<Phrase> block, List<Phrase> all, Ruling ruling) {
    Box box = boxOf(block);
    double size = block.get(0).size();
    List<Phrase> beside = all.stream().filter(other -> other.box().sharedHeight(box) > 0 && other.box().sharedWidth(box) < 0).toList();
    boolean hasFigure =
        beside.stream()
            .filter(other -> other.box().left() > box.right())
            .min(Comparator.comparingDouble(other -> other.box().left()))
            .filter(nearest -> nearest.isFigure() && nearest.scraps().size() < 3)
            .isPresent();
    return hasFigure
        || ruling.dividersBetween(box.top() - 2 * size, box.top() + size / 2).stream()
            .filter(rule -> rule.shared(box.left(), box.right()) > 0.9 * box.width())
            .filter(rule -> beside.stream().anyMatch(other -> rule.shared(other.box().left(), other.box().right()) > 0))
            .anyMatch(rule -> ruling.dividers().stream().filter(rule::isAsLongAs).count() > 2);
  }

  private static Box boxOf(List<Phrase> phrases) {
    return phrases.stream().map(Phrase::box).reduce(Box::union).orElseThrow();
  }

  private static double slopeOf(PageLayout layout, View view) {
    List<Line> lines = layout.blocks().stream().flatMap(block -> block.lines().stream()).filter(line -> !Ruler.along(line, view).isTurned()).toList();
    return lines.isEmpty() ? 0 : Median.of(lines, line -> slopeOf(line, view));
  }

  private static double slopeOf(Line line, View view) {
    Baseline baseline = line.words().get(0).glyphs().get(0).show().baseline();
    Matrix page = view.fromUser();
    return (page.b() * baseline.directionX() + page.d() * baseline.directionY()) / (page.a() * baseline.directionX() + page.c() * baseline.directionY());
  }
}
