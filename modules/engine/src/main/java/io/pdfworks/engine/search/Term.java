package io.pdfworks.engine.search;

/** One literal, and the rules for what a page may put between its letters. */
final class Term {
  private final String folded;
  private final Needle needle;

  Term(String folded, Needle needle) {
    int from = folded.startsWith(" ") ? 1 : 0;
    int to = folded.length() - (folded.endsWith(" ") ? 1 : 0);
    this.folded = folded.substring(from, Math.max(from, to));
    this.needle = needle;
  }

  Needle needle() {
    return needle;
  }

  boolean isBlank() {
    return folded.chars().allMatch(c -> c == ' ' || c == Folded.BREAK);
  }

  /** Where it ends if it begins at {@code start}, or -1. */
  int end(Folded text, int start, boolean wholeWord) {
    boolean needsBoundaries = wholeWord;
    boolean hasSpace = false;
    int at = start;
    for (int index = 0; index < folded.length(); index++) {
      char wanted = Folded.printed(folded.charAt(index));
      boolean isOptional = wanted == ' ' || wanted != folded.charAt(index);
      if (isOptional) {
        hasSpace |= wanted == ' ';
        at += wanted != ' ' && Folded.printed(text.at(at)) == wanted ? 1 : 0;
        continue;
      }
      for (; Folded.printed(text.at(at)) != wanted; at++) {
        char extra = text.at(at);
        if (at == start || (!Folded.isBlank(extra) && Folded.printed(extra) == extra)) {
          return -1;
        }
        // Else "the" would be found in "cat hello".
        needsBoundaries |= Folded.isBlank(extra) && !hasSpace && !isInsideWord(text, at);
      }
      hasSpace = false;
      at++;
    }
    return !needsBoundaries || (text.isBoundary(start) && text.isBoundary(at)) ? at : -1;
  }

  private static boolean isInsideWord(Folded text, int blank) {
    return (text.at(blank) == '\n' && text.at(blank - 1) == Folded.BREAK)
        || Alphabet.isUnspaced(text.at(blank - 1))
        || Alphabet.isUnspaced(text.at(blank + 1));
  }
}
