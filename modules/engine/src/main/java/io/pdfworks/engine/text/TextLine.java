package io.pdfworks.engine.text;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.text.embedding.Typeface;
import java.util.List;

/** A line that is ready to be drawn at any size. Its measures are in ems. */
public final class TextLine {
  /** What is shown in one font: the font's resource name, and a {@code TJ} with its array. */
  public record Span(String font, String showing) {}

  private final List<Span> spans;
  private final int width;
  private final int ascent;
  private final int descent;
  private final boolean rightToLeft;

  TextLine(List<Span> spans, int width, int ascent, int descent, boolean rightToLeft) {
    this.spans = spans;
    this.width = width;
    this.ascent = ascent;
    this.descent = descent;
    this.rightToLeft = rightToLeft;
  }

  public List<Span> spans() {
    return spans;
  }

  public double width() {
    return inEms(width);
  }

  /** How far its fonts reach above the baseline. */
  public double ascent() {
    return inEms(ascent);
  }

  /** How far its fonts reach below the baseline, as a positive number. */
  public double descent() {
    return inEms(descent);
  }

  /** Whether its first letter reads from right to left, so that it belongs at a right margin. */
  public boolean isRightToLeft() {
    return rightToLeft;
  }

  /**
   * A text object, in ASCII, that draws the line in the fill colour with the left end of its
   * baseline at the origin. It needs the default text state and {@link Typesetter#fonts}.
   */
  public String operators(double fontSize) {
    String size = Decimal.spell(fontSize);
    StringBuilder operators = new StringBuilder("BT");
    for (Span span : spans) {
      operators
          .append(" /")
          .append(span.font())
          .append(' ')
          .append(size)
          .append(" Tf ")
          .append(span.showing());
    }
    return operators.append(" ET").toString();
  }

  private static double inEms(int length) {
    return length / (double) Typeface.EM;
  }
}
