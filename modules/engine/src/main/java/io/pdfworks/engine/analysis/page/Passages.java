package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Count;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.tables.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Mends the layout's paragraphs with what it does not know: looks, drawn bullets and scripts. */
final class Passages {
  /** In ems. */
  private static final double WIDEST_AFTER_NUMBER = 5;

  private static final double WIDEST_LEADING = 1.9;

  private static final int LONGEST_NUMBER = 9;

  private Passages() {}

  static List<Passage> of(List<Block> blocks, Lines reader) {
    List<Passage> passages = new ArrayList<>();
    for (Block block : blocks) {
      for (Passage passage : split(reader.of(block.lines()), Passages::areEachASentence)) {
        int last = passages.size() - 1;
        if (last >= 0 && shareLine(passages.get(last), passage)) {
          passages.set(last, passages.get(last).followedBy(passage));
        } else {
          passages.add(passage);
        }
      }
    }
    return passages;
  }

  /** The lines of a cell, which the layout has not cut into paragraphs. */
  static List<Passage> ofCell(List<TextLine> lines) {
    double widest = lines.stream().mapToDouble(line -> line.right() - line.left()).max().orElse(0);
    return split(
        lines,
        (upper, lower) -> {
          boolean isShort =
              upper.right() - upper.left() + lower.firstWord() + 2 * upper.size() < widest;
          return (Figures.isOne(upper.text())
                  && Figures.isOne(lower.text())
                  && !upper.text().endsWith("-"))
              || lower.base() - upper.base() > WIDEST_LEADING * lower.size()
              || (isShort && !Scripts.isSmall(lower.opening().charAt(0)));
        });
  }

  private static List<Passage> split(
      List<TextLine> lines, BiPredicate<TextLine, TextLine> areApart) {
    List<Passage> passages = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= lines.size(); next++) {
      if (next == lines.size()
          || breaks(lines.get(first), lines.get(next - 1), lines.get(next))
          || areApart.test(lines.get(next - 1), lines.get(next))) {
        passages.add(new Passage(lines.subList(first, next), null));
        first = next;
      }
    }
    return passages;
  }

  /** As the lines of a verse or of a list without bullets are. */
  private static boolean areEachASentence(TextLine upper, TextLine lower) {
    return Stream.of(upper, lower)
        .allMatch(line ->
            Scripts.isCapital(line.opening().charAt(0))
                && line.text().indexOf(". ") < 0
                && (line.text().endsWith(".") || line.text().endsWith("!")));
  }

  private static boolean breaks(TextLine first, TextLine upper, TextLine lower) {
    String opening = lower.opening();
    return Markers.isBullet(opening)
        || (startsRaised(first) && startsRaised(lower))
        || Count.follows(first.opening(), opening)
        || (opening.length() == 1 && Markers.isMarker(opening) && opening.equals(first.opening()))
        || (isAll(upper, Trait.MONOSPACED)
            && !hasAny(lower, Trait.MONOSPACED)
            && Scripts.isCapital(opening.charAt(0)));
  }

  /** A section's number far from its title, or a page's number far from its entry. */
  private static boolean shareLine(Passage one, Passage next) {
    if (!one.last().isLevelWith(next.first()) || one.is(TextLine.Kind.TURNED)) {
      return false;
    }
    double gap = -one.last().box().sharedWidth(next.first().box());
    boolean isOnwards =
        (next.box().centreX() > one.box().centreX())
            != (one.isRightToLeft() || next.isRightToLeft());
    boolean leads = isNumber(one) && !isNumber(next) && gap < WIDEST_AFTER_NUMBER * next.size();
    boolean trails =
        isNumber(next)
            && !isNumber(one)
            && (one.lines().size() == 1 || one.last().text().endsWith(". ."));
    return isOnwards && gap > 0 && (leads || trails);
  }

  private static boolean isNumber(Passage passage) {
    if (passage.length() > LONGEST_NUMBER || passage.lines().size() > 1) {
      return false;
    }
    String text = passage.text();
    return Markers.isMarker(text)
        || (text.length() <= 4 && text.chars().allMatch(c -> Scripts.isDigit((char) c)));
  }

  private static boolean startsRaised(TextLine line) {
    return line.runs().get(0).look().is(Trait.RAISED);
  }

  private static boolean isAll(TextLine line, Trait trait) {
    return line.runs().stream().allMatch(run -> run.look().is(trait));
  }

  private static boolean hasAny(TextLine line, Trait trait) {
    return line.runs().stream().anyMatch(run -> run.look().is(trait));
  }
}
