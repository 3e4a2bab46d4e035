package io.pdfworks.engine.markdown;

import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.search.Alphabet;
import java.util.BitSet;

/** The words of Markdown, without its marks, tags and addresses. */
public final class Plain {
  private static final int LONGEST_TAG = 12;

  private Plain() {}

  public static String of(String markdown) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < markdown.length(); ) {
      int end = endOfSyntax(markdown, at);
      if (end == at) {
        out.append(markdown.charAt(end++));
      } else if (markdown.startsWith("<br", at)) {
        out.append(' ');
      } else if (markdown.charAt(at) == '\\') {
        out.append(markdown.charAt(end++));
      }
      at = end;
    }
    return out.toString();
  }

  /** The places inside a link or a piece of code, which a cut would spoil. */
  public static BitSet spansIn(String markdown) {
    BitSet inside = new BitSet();
    int bracket = -1;
    int tick = -1;
    for (int at = 0; at < markdown.length(); at++) {
      char c = markdown.charAt(at);
      if (c == '\\') {
        at++;
      } else if (c == '\n') {
        bracket = -1;
        tick = -1;
      } else if (c == '`') {
        inside.set(tick < 0 ? at : tick + 1, tick < 0 ? at : at + 1);
        tick = tick < 0 ? at : -1;
      } else if (c == '[') {
        bracket = at;
      } else if (bracket >= 0 && markdown.startsWith("](", at)) {
        inside.set(bracket + 1, endOfSyntax(markdown, at));
        bracket = -1;
      }
    }
    return inside;
  }

  static int lettersIn(String text) {
    return (int) text.chars().filter(c -> Scripts.isLetter((char) c)).count();
  }

  /** Where the word starts that follows so many letters of the text itself. */
  static int placeAfter(int letters, String markdown) {
    int at = 0;
    for (int seen = 0; at < markdown.length() && seen < letters; ) {
      int end = endOfSyntax(markdown, at);
      seen += end == at && Scripts.isLetter(markdown.charAt(at)) ? 1 : 0;
      at = Math.max(end, at + 1);
    }
    int space = at == 0 ? -1 : markdown.indexOf(' ', at);
    return space < 0 ? at : space + 1;
  }

  /** The place itself where text stands there. */
  private static int endOfSyntax(String markdown, int at) {
    char next = at + 1 < markdown.length() ? markdown.charAt(at + 1) : ' ';
    return switch (markdown.charAt(at)) {
      case '\\' -> next > ' ' && next < 0x7f && !Alphabet.isOfWord(next) ? at + 1 : at;
      case '*', '`', '~' -> at + 1;
      case '_' ->
          at > 0 && Alphabet.isOfWord(markdown.charAt(at - 1)) && Alphabet.isOfWord(next)
              ? at
              : at + 1;
      case '!' -> next == '[' ? at + 1 : at;
      case '[' -> next == '^' ? Math.max(at + 1, after(']', markdown, at, LONGEST_TAG)) : at + 1;
      case ']' -> next == '(' ? Math.max(at + 1, after(')', markdown, at, 4096)) : at + 1;
      case '<' -> next == '/' || Scripts.isSmall(next) ? after('>', markdown, at, LONGEST_TAG) : at;
      default -> at;
    };
  }

  /** Behind the next such character, if it is that near. Else the place itself. */
  private static int after(char closing, String markdown, int from, int reach) {
    for (int at = from; at < markdown.length() && at - from <= reach; at++) {
      if (markdown.charAt(at) == closing) {
        return at + 1;
      }
    }
    return from;
  }
}
