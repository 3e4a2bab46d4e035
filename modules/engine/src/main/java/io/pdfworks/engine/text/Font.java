package io.pdfworks.engine.text;

import io.pdfworks.engine.text.embedding.Typeface;

/**
 * A choice of type for Latin, Greek and Cyrillic. Other scripts are in Noto Sans, in that style.
 */
public record Font(Kind kind, boolean bold, boolean italic) {
  public static final Font PLAIN = new Font(Kind.SANS, false, false);

  /** The first three have the widths of Arial, Times New Roman and Courier New. */
  public enum Kind {
    SANS,
    SERIF,
    MONO,
    SCRIPT
  }

  /** In ems from the top of a line of that height, where a browser would put it too. */
  public double baselineIn(double lineHeight) {
    Lead lead = Lead.of(this);
    return (lineHeight + (lead.ascent() - lead.descent()) / (double) Typeface.EM) / 2;
  }
}
