package io.pdfworks.engine.markdown;

import io.pdfworks.engine.search.Alphabet;

/** What one line of Markdown is, by the rules of CommonMark and GitHub. */
final class Lines {
  private static final int MOST_DIGITS = 9;
  private static final int DEEPEST_HEADING = 6;

  /** Four spaces make a line code. */
  private static final int MOST_INDENT = 3;

  private Lines() {}

  /** Of the digits of {@code 12.} or {@code 12)}, where the line opens a numbered item. Else 0. */
  static int numberLength(String line) {
    int digits = 0;
    while (digits < line.length() && line.charAt(digits) >= '0' && line.charAt(digits) <= '9') {
      digits++;
    }
    boolean isClosed = line.startsWith(".", digits) || line.startsWith(")", digits);
    return digits <= MOST_DIGITS && isClosed && endsWordAt(line, digits + 1) ? digits : 0;
  }

  /** 0 where it is no heading. */
  static int headingLevel(String line) {
    int indent = runOf(' ', line, 0);
    int level = runOf('#', line, indent);
    return indent <= MOST_INDENT && level <= DEEPEST_HEADING && endsWordAt(line, indent + level)
        ? level
        : 0;
  }

  /** The level of the heading that it makes of the text above it, or 0. */
  static int underlineLevel(String line) {
    String mark = line.trim();
    if (mark.isEmpty() || runOf(' ', line, 0) > MOST_INDENT) {
      return 0;
    }
    return runOf('=', mark, 0) == mark.length() ? 1 : runOf('-', mark, 0) == mark.length() ? 2 : 0;
  }

  /** The backticks or tildes with which it opens code, or nothing. */
  static String fenceOf(String line) {
    String rest = line.trim();
    int length = Math.max(runOf('`', rest, 0), runOf('~', rest, 0));
    boolean isInline = rest.startsWith("`") && rest.indexOf('`', length) >= 0;
    return length >= 3 && !isInline ? rest.substring(0, length) : "";
  }

  static boolean closes(String fence, String line) {
    String mark = line.trim();
    return mark.startsWith(fence) && runOf(fence.charAt(0), mark, 0) == mark.length();
  }

  static boolean opensItem(String line) {
    String rest = line.trim();
    return numberLength(rest) > 0
        || (!rest.isEmpty() && "-*+".indexOf(rest.charAt(0)) >= 0 && endsWordAt(rest, 1));
  }

  static boolean opensFootnote(String line) {
    return line.startsWith("[^") && line.startsWith("]:", line.indexOf(']'));
  }

  /** Whether it is the row of dashes under a table's header. */
  static boolean isTableRule(String line) {
    return line.contains("-")
        && line.contains("|")
        && line.chars().allMatch(c -> "-|: \t".indexOf(c) >= 0);
  }

  static int runOf(char c, String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) == c) {
      end++;
    }
    return end - from;
  }

  private static boolean endsWordAt(String line, int at) {
    return at >= line.length() || Alphabet.isSpace(line.charAt(at));
  }
}
