package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Run;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A line with its looks and measures, in points. Left, right and base are taken along its own
 * direction, so they agree with the box unless it is turned.
 *
 * @param size that of most of its letters
 * @param firstWord the width of what would have had to fit on the line before
 * @param hang how far from its start the second word lies
 */
public record TextLine(
    List<Run> runs,
    Box box,
    double left,
    double right,
    double base,
    double size,
    double firstWord,
    double hang,
    Kind kind,
    boolean isRightToLeft) {

  public enum Kind {
    PRINTED,
    /** Recognized on a scan, so that its size is a guess and its look unknown. */
    SCANNED,
    /** Not upright on its page. */
    TURNED,
    /** Typed into a field or an annotation. */
    ENTERED
  }

  /** Bounds the spaces that stand for a gap in code. */
  private static final int MOST_SPACES = 120;

  /** In ems. */
  private static final double TYPEWRITER_PITCH = 0.6;

  public String text() {
    return runs.size() == 1
        ? runs.get(0).text()
        : runs.stream().map(Run::text).collect(Collectors.joining());
  }

  public String opening() {
    String text = text();
    int space = text.indexOf(' ');
    return space < 0 ? text : text.substring(0, space);
  }

  public String closing() {
    String text = text();
    return text.substring(text.lastIndexOf(' ') + 1);
  }

  public double width() {
    return right - left;
  }

  public boolean isLevelWith(TextLine other) {
    return (kind == Kind.TURNED) == (other.kind == Kind.TURNED)
        && Math.abs(base - other.base) < 0.45 * Math.max(size, other.size);
  }

  /** The width of a character, if it is set in a monospaced font. */
  public double pitch() {
    int length = text().length();
    return length > 0 && width() > 0 ? width() / length : TYPEWRITER_PITCH * size;
  }

  public static String spaces(double gap, double pitch) {
    return " ".repeat((int) Math.max(0, Math.min(MOST_SPACES, gap / pitch + 0.5)));
  }

  /** With the other, which lies level with it, read after it. */
  public TextLine followedBy(TextLine next) {
    Runs both = new Runs();
    both.addAll(runs);
    both.space();
    Look last = runs.get(runs.size() - 1).look();
    if (last.is(Trait.MONOSPACED) && next.runs.get(0).look().is(Trait.MONOSPACED)) {
      both.add(spaces(next.left - right - pitch(), pitch()), last, null);
    }
    both.addAll(next.runs);
    TextLine main = next.width() > width() ? next : this;
    double toNext = main.isRightToLeft ? right - next.right : next.left - left;
    return new TextLine(
        both.toList(),
        box.union(next.box),
        Math.min(left, next.left),
        Math.max(right, next.right),
        main.base,
        main.size,
        firstWord,
        hang > 0 ? hang : toNext,
        main.kind,
        main.isRightToLeft);
  }
}
