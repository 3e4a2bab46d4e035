package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Runs;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Median;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.view.Ruler;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Turns the lines of one page's layout into lines that need no glyphs. */
public final class Lines {
  /** In ems, about the baseline. */
  private static final double ASCENT = 0.9;

  private static final double DESCENT = 0.25;

  private final Looks looks;
  private final Trimmings trimmings;
  private final View view;

  Lines(Looks looks, Trimmings trimmings, View view) {
    this.looks = looks;
    this.trimmings = trimmings;
    this.view = view;
  }

  /** Without those that say nothing. */
  public List<TextLine> of(List<Line> lines) {
    List<TextLine> read = new ArrayList<>();
    for (Line line : lines) {
      List<Word> words = line.words().stream().filter(word -> !word.text().isBlank()).toList();
      if (!words.isEmpty()) {
        read.add(of(line, words));
      }
    }
    return read;
  }

  private TextLine of(Line line, List<Word> words) {
    Ruler ruler = Ruler.along(line, view);
    List<Glyph> glyphs = new ArrayList<>();
    double left = Double.MAX_VALUE;
    double right = -Double.MAX_VALUE;
    for (Word word : line.words()) {
      glyphs.addAll(word.glyphs());
      left = Math.min(left, ruler.left(word));
      right = Math.max(right, ruler.right(word));
    }
    double size = -Median.of(glyphs, glyph -> -ruler.size(glyph));
    glyphs.removeIf(glyph -> ruler.size(glyph) != size);
    double base = ruler.base(glyphs.get(glyphs.size() / 2));
    boolean isRightToLeft = isRightToLeft(words, ruler);
    Word first = words.get(0);
    double firstWord =
        Scripts.hasNoSpaces(first.text().charAt(0))
            ? 2 * size
            : ruler.right(first) - ruler.left(first);
    double hang = 0;
    if (words.size() > 1) {
      hang = isRightToLeft ? right - ruler.right(words.get(1)) : ruler.left(words.get(1)) - left;
    }
    Runs runs = new Runs();
    if (ruler.isTurned()) {
      new Lettering(looks, ruler, base, size, List.of(), List.of()).spell(words, runs);
      return new TextLine(
          runs.toList(),
          view.box(line.bounds()),
          left,
          right,
          base,
          size,
          firstWord,
          hang,
          TextLine.Kind.TURNED,
          isRightToLeft);
    }
    Box box = Box.between(left, base - ASCENT * size, right, base + DESCENT * size);
    Box bullet =
        Markers.isBullet(first.text()) || first.text().charAt(0) == Word.UNKNOWN
            ? null
            : trimmings.bulletBefore(box, base, size, isRightToLeft);
    Lettering lettering =
        new Lettering(
            looks, ruler, base, size, trimmings.strokesOn(box, base, size), trimmings.spotsOn(box));
    if (bullet != null) {
      runs.add("•", looks.of(glyphs.get(0), size, Set.of()), null);
      hang = box.union(bullet).width() - box.width();
      firstWord = bullet.width();
      box = box.union(bullet);
    }
    lettering.spell(words, runs);
    TextLine.Kind kind =
        glyphs.get(0).show().isInvisible() ? TextLine.Kind.SCANNED : TextLine.Kind.PRINTED;
    return new TextLine(
        runs.toList(),
        box,
        box.left(),
        box.right(),
        base,
        size,
        firstWord,
        hang,
        kind,
        isRightToLeft);
  }

  /** The layout has put the words in the order of reading. */
  private static boolean isRightToLeft(List<Word> words, Ruler ruler) {
    return words.size() == 1
        ? words.get(0).text().chars().anyMatch(c -> Scripts.isRightToLeft((char) c))
        : ruler.left(words.get(0)) > ruler.left(words.get(words.size() - 1));
  }
}
