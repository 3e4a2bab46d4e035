package io.pdfworks.engine.prose;

/**
 * How a paragraph is set. Lengths are in points.
 *
 * @param indent from the edge of its column at which its lines start
 * @param firstLine how much further in its first line starts; negative where it hangs
 * @param leading from baseline to baseline, or 0 where that is not known
 * @param lines how many it has on the page, or 0 where that is not known
 */
public record Form(
    Alignment alignment,
    double indent,
    double firstLine,
    double leading,
    int lines,
    boolean isRightToLeft) {
  public static final Form PLAIN = new Form(Alignment.START, 0, 0, 0, 0, false);

  public enum Alignment {
    START,
    CENTER,
    END,
    JUSTIFIED
  }
}
