package io.pdfworks.engine.tables;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.Median;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.view.Ruler;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.List;

/**
 * A page's words, sorted into paragraphs, which no unruled table runs through, and the rest.
 *
 * @param loose the phrases outside paragraphs, if they are upright
 */
record PageText(List<Scrap> scraps, List<Box> paragraphs, List<Phrase> loose) {
  /** In ems. */
  private static final double NARROWEST_PROSE = 13;

  private static final int MOST_LINES_IN_CELL = 12;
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
      blocks.add(
          layout.margins().contains(block)
                  && block.lines().size() == 1
                  && layout.margins().size() < 4
              ? List.of()
              : phrases);
    }
    return sorted(scraps, blocks, ruling);
  }

  private static PageText sorted(List<Scrap> scraps, List<List<Phrase>> blocks, Ruling ruling) {
    List<Phrase> all = blocks.stream().flatMap(List::stream).toList();
    List<Box> stacks = ruling.stacks();
    PageText text = new PageText(scraps, new ArrayList<>(), new ArrayList<>());
    for (List<Phrase> block : blocks) {
      if (isProse(block) && !isCell(block, all, stacks)) {
        text.paragraphs.add(boxOf(block));
      } else {
        text.loose.addAll(block);
      }
    }
    return text;
  }

  private static boolean isProse(List<Phrase> block) {
    long lines = block.stream().map(phrase -> phrase.scraps().get(0).line()).distinct().count();
    if (lines < 2 || 2L * block.size() > 3 * lines + 1) {
      return false;
    }
    long words =
        block.stream()
            .mapToLong(phrase ->
                phrase.scraps().stream()
                    .mapToLong(scrap ->
                        scrap.text().isEmpty()
                            ? 0
                            : Scripts.hasNoSpaces(scrap.text().charAt(0))
                                ? scrap.text().length() / 2
                                : 1)
                    .sum())
            .sum();
    return words >= FEWEST_WORDS_A_LINE * lines
        && boxOf(block).width() > NARROWEST_PROSE * block.get(0).size();
  }

  /** A description has one row of figures to its right, or a neighbour between a table's rules. */
  private static boolean isCell(List<Phrase> block, List<Phrase> all, List<Box> stacks) {
    Box box = boxOf(block);
    List<Phrase> beside =
        all.stream()
            .filter(other -> other.box().sharedHeight(box) > 0 && other.box().sharedWidth(box) < 0)
            .toList();
    List<Tier> right =
        Tier.of(beside.stream().filter(other -> other.box().left() > box.right()).toList());
    if (!right.isEmpty() && right.size() <= 2 && right.get(0).first().isFigure()) {
      return true;
    }
    return block.size() <= MOST_LINES_IN_CELL
        && stacks.stream()
            .anyMatch(stack ->
                stack.grown(2).holds(box)
                    && beside.stream().anyMatch(other -> stack.holdsCentreOf(other.box())));
  }

  private static Box boxOf(List<Phrase> phrases) {
    return phrases.stream().map(Phrase::box).reduce(Box::union).orElseThrow();
  }

  private static double slopeOf(PageLayout layout, View view) {
    List<Line> lines =
        layout.blocks().stream()
            .flatMap(block -> block.lines().stream())
            .filter(line -> !Ruler.along(line, view).isTurned())
            .toList();
    return lines.isEmpty() ? 0 : Median.of(lines, line -> slopeOf(line, view));
  }

  private static double slopeOf(Line line, View view) {
    Baseline baseline = line.words().get(0).glyphs().get(0).show().baseline();
    Matrix page = view.fromUser();
    return (page.b() * baseline.directionX() + page.d() * baseline.directionY())
        / (page.a() * baseline.directionX() + page.c() * baseline.directionY());
  }
}
