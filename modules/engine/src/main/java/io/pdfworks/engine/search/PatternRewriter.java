package io.pdfworks.engine.search;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Wording;
import org.jspecify.annotations.Nullable;

/**
 * Respells a pattern for folded text: its literals are folded too, and a space also stands for the
 * end of a line. RE2's own way of ignoring case is never used, as it asks the host's Unicode
 * tables.
 */
final class PatternRewriter {
  private static final int LONGEST = 10_000;
  private static final String WORD = "\\pL\\pM\\pN_";

  /** No alphabet is longer. A range that is holds the folded forms of its letters already. */
  private static final int LONGEST_FOLDED_RANGE = 0x600;

  private final String source;
  private final Needle needle;
  private final PatternSize size;
  private final StringBuilder out = new StringBuilder();
  private Folding folding;
  private int at;

  PatternRewriter(String source, Needle needle, Folding folding) {
    this.source = source;
    this.needle = needle;
    this.folding = folding;
    size = new PatternSize(needle);
  }

  static ToolException malformed(Needle needle, String fault) {
    return needle.refusal(
        "is not a regular expression in RE2's syntax: "
            + fault
            + ". Correct it, or search for it as a term.");
  }

  /** Once rewritten: the one asked for, unless the pattern's own flags say otherwise. */
  Folding folding() {
    return folding;
  }

  String rewrite() {
    if (source.isEmpty() || source.length() > LONGEST) {
      throw needle.refusal("must have from 1 to " + Wording.count(LONGEST, "character") + ".");
    }
    while (at < source.length()) {
      int c = next();
      switch (c) {
        case '\\' -> escape();
        case '[' -> set();
        case '(' -> group();
        case '{' -> count();
        case ')' -> {
          out.append(')');
          size.close();
        }
        case '*', '+', '?' -> {
          out.append((char) c);
          size.repeat(0, 1);
        }
        case '.', '^', '$', '|' -> step(String.valueOf((char) c));
        default -> literal(c);
      }
    }
    return out.toString();
  }

  private void group() {
    if (skip("?=") || skip("?!") || skip("?<=") || skip("?<!")) {
      throw needle.refusal(
          "looks ahead or behind, which cannot be done in bounded time. Match the text itself,"
              + " and use \\b for the edge of a word.");
    }
    if (skip("?P=")) {
      throw backReference();
    }
    String flags = "";
    boolean isFirst = at == 1;
    if (skip("?<") || skip("?P<")) {
      until(">");
    } else if (skip("?")) {
      flags = run("imsU-");
      boolean standsAlone = skip(")");
      if (!standsAlone && !skip(":")) {
        throw malformed(needle, "unknown kind of group");
      }
      flags = withoutCase(flags, isFirst && standsAlone);
      if (standsAlone) {
        out.append(flags.isEmpty() ? "" : "(?" + flags + ")");
        return;
      }
    }
    out.append("(?").append(flags).append(':');
    size.open();
  }

  private String withoutCase(String flags, boolean governsAll) {
    int flag = flags.indexOf('i');
    if (flag < 0) {
      return flags;
    }
    Folding wanted = flags.lastIndexOf('-', flag) < 0 ? Folding.LOOSE : Folding.STRICT;
    if (wanted != folding && !governsAll) {
      throw needle.refusal(
          "minds case in one part and not in another. Put (?i) or (?-i) at its very start.");
    }
    folding = wanted;
    String rest = flags.replace("i", "");
    return rest.endsWith("-") ? rest.substring(0, rest.length() - 1) : rest;
  }

  private void count() {
    int start = at;
    String least = run("0123456789");
    String most = skip(",") ? run("0123456789") : least;
    if ((least + most).isEmpty() || !skip("}")) {
      at = start;
      literal('{');
      return;
    }
    size.repeat(number(least), most.isEmpty() ? number(least) + 1 : number(most));
    out.append(least.isEmpty() ? "{0" : "{").append(source, start, at);
  }

  private static int number(String digits) {
    return digits.length() > 6 ? 1_000_000 : Integer.parseInt("0" + digits);
  }

  private void escape() {
    if (skip("Q")) {
      while (at < source.length() && !skip("\\E")) {
        literal(next());
      }
    } else if (skip("W")) {
      step("[^" + WORD + "]");
    } else if (skip("Z")) {
      step("\\z");
    } else if (isAtOneOf("AzbB")) {
      step("\\" + (char) next());
    } else {
      String members = namedSet();
      if (members != null) {
        step("[" + members + "]");
      } else {
        literal(escapedCharacter());
      }
    }
  }

  /** After a backslash: the members of a set such as {@code \d}, or null if it is none. */
  private @Nullable String namedSet() {
    if (skip("w")) {
      return WORD;
    }
    if (skip("h")) {
      return "\\s";
    }
    if (isAtOneOf("pP")) {
      String sign = "\\" + (char) next();
      String name = skip("{") ? until("}") : String.valueOf((char) next());
      return sign + "{" + (folding == Folding.LOOSE && name.equals("Lu") ? "Ll" : name) + "}";
    }
    return isAtOneOf("dDsSW") ? "\\" + (char) next() : null;
  }

  private int escapedCharacter() {
    if (isAtOneOf("123456789kg")) {
      throw backReference();
    }
    int c = next();
    return switch (c) {
      case 'n', 'r', 'f', 'v', 'R' -> '\n';
      case 't' -> ' ';
      case 'x' -> hexadecimal(2);
      case 'u' -> hexadecimal(4);
      default -> {
        if (c < 0x80 && Alphabet.isOfWord((char) c)) {
          throw malformed(needle, "invalid escape sequence");
        }
        yield c;
      }
    };
  }

  private int hexadecimal(int usualLength) {
    String digits = skip("{") ? until("}") : take(usualLength);
    int value = digits.isEmpty() ? -1 : 0;
    for (int i = 0; i < digits.length() && value >= 0; i++) {
      int digit = "0123456789abcdef".indexOf(digits.charAt(i) | 0x20);
      value = digit < 0 || value > Character.MAX_CODE_POINT / 16 ? -1 : 16 * value + digit;
    }
    if (value < 0) {
      throw malformed(needle, "invalid escape sequence");
    }
    return value;
  }

  private void set() {
    StringBuilder members = new StringBuilder(skip("^") ? "[^" : "[");
    do {
      if (skip("[:")) {
        String name = until(":]");
        members
            .append("[:")
            .append(folding == Folding.LOOSE ? name.replace("upper", "lower") : name);
        members.append(":]");
        continue;
      }
      boolean isEscaped = skip("\\");
      String named = isEscaped ? namedSet() : null;
      members.append(named != null ? named : range(isEscaped ? escapedCharacter() : next()));
    } while (!skip("]"));
    step(members + "]");
  }

  /** The range that begins with this character, and what its members fold to. */
  private String range(int first) {
    int last = first;
    if (!source.startsWith("-]", at) && skip("-")) {
      last = skip("\\") ? escapedCharacter() : next();
    }
    StringBuilder members = new StringBuilder(quoted(first) + "-" + quoted(last));
    for (int member = first; member <= last && last - first < LONGEST_FOLDED_RANGE; member++) {
      String spelling = spelling(member).replace(' ', '\n');
      for (int part : spelling.codePoints().toArray()) {
        boolean isOwn = spelling.length() == 1 || Alphabet.isOfWord((char) part);
        members.append(isOwn && (part < first || part > last) ? quoted(part) : "");
      }
      members.append(Alphabet.isSpace((char) member) && member <= Character.MAX_VALUE ? " " : "");
    }
    return members.toString();
  }

  private void literal(int character) {
    String spelling = spelling(character);
    if (spelling.equals(" ")) {
      run(" ");
      step("[ \\n]");
      return;
    }
    StringBuilder parts = new StringBuilder();
    spelling.codePoints().forEach(part -> parts.append(quoted(part)));
    out.append(spelling.length() == 1 ? parts : "(?:" + parts + ")");
    size.add(Math.max(1, spelling.length()));
  }

  private String spelling(int character) {
    return folding.spelling(character).replace(Folded.BREAK, '-').replace(Folded.TICK, '\'');
  }

  private static String quoted(int character) {
    return "\\x{" + Integer.toHexString(character) + "}";
  }

  private void step(String syntax) {
    out.append(syntax);
    size.add(1);
  }

  private ToolException backReference() {
    return needle.refusal(
        "refers back to a group, which cannot be done in bounded time. Write the group out again.");
  }

  private int next() {
    if (at >= source.length()) {
      throw malformed(needle, "it ends too soon");
    }
    int character = source.codePointAt(at);
    at += Character.charCount(character);
    return character;
  }

  private boolean skip(String expected) {
    boolean isThere = source.startsWith(expected, at);
    at += isThere ? expected.length() : 0;
    return isThere;
  }

  private boolean isAtOneOf(String chars) {
    return at < source.length() && chars.indexOf(source.charAt(at)) >= 0;
  }

  private String run(String chars) {
    int start = at;
    while (isAtOneOf(chars)) {
      at++;
    }
    return source.substring(start, at);
  }

  private String take(int count) {
    int start = at;
    while (at < start + count) {
      next();
    }
    return source.substring(start, at);
  }

  private String until(String closer) {
    int start = at;
    while (!skip(closer)) {
      next();
    }
    return source.substring(start, at - closer.length());
  }
}
