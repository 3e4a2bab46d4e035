package io.pdfworks.engine.csv;

/** Keeps a cell from being run as a formula, in a way that can be undone. */
final class Formulas {
  /** A spreadsheet runs a cell that starts with one of these, full-width forms included. */
  private static final String STARTS = "=+-@\uff1d\uff0b\uff0d\uff20";

  private Formulas() {}

  static String guarded(String text) {
    return rewritten(text, true);
  }

  static String unguarded(String text) {
    return rewritten(text, false);
  }

  /** Text that has apostrophes of its own before such a sign gets one more, and so comes back. */
  private static String rewritten(String text, boolean adds) {
    StringBuilder result = new StringBuilder();
    boolean mayStartCell = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean isAtRisk = mayStartCell && leadsToFormula(text, i);
      if (isAtRisk && adds) {
        result.append('\'');
      }
      if (!isAtRisk || adds || c != '\'') {
        result.append(c);
      }
      // Where the list separator is a semicolon, Excel parts cells at that too, quoted or not.
      mayStartCell = ";\t\r\n".indexOf(c) >= 0 || (mayStartCell && (c <= ' ' || c == '"'));
    }
    return result.toString();
  }

  private static boolean leadsToFormula(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) == '\'') {
      at++;
    }
    return at < text.length() && STARTS.indexOf(text.charAt(at)) >= 0;
  }
}
