package io.pdfworks.engine.search;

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

  private final PatternReader in;
  private final Needle needle;
  private final PatternSize size;
  private final StringBuilder out = new StringBuilder();
  private Folding folding;

  PatternRewriter(String source, Needle needle, Folding folding) {
    in = new PatternReader(source, needle);
    if (source.isEmpty() || source.length() > LONGEST) {
      throw needle.refusal("must have from 1 to " + Wording.count(LONGEST, "character") + ".");
    }
    this.needle = needle;
    this.folding = folding;
    size = new PatternSize(needle);
  }

  /** Once rewritten: the one asked for, unless the pattern's own flags say otherwise. */
  Folding folding() {
    return folding;
  }

  String rewrite() {
    while (in.hasMore()) {
      int c = in.next();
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
    if (in.skip("?=") || in.skip("?!") || in.skip("?<=") || in.skip("?<!")) {
      throw needle.refusal(
          "looks ahead or behind, which cannot be done in bounded time. Match the text itself,"
              + " and use \\b for the edge of a word.");
    }
    if (in.skip("?P=")) {
      throw in.backReference();
    }
    String flags = "";
    boolean isFirst = in.position() == 1;
    if (in.skip("?<") || in.skip("?P<")) {
      in.until(">");
    } else if (in.skip("?")) {
      flags = in.run("imsU-");
      boolean standsAlone = in.skip(")");
      if (!standsAlone && !in.skip(":")) {
        throw needle.malformed("unknown kind of group");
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
    int start = in.position();
    String least = in.run("0123456789");
    String most = in.skip(",") ? in.run("0123456789") : least;
    if ((least + most).isEmpty() || !in.skip("}")) {
      in.goBackTo(start);
      literal('{');
      return;
    }
    size.repeat(number(least), most.isEmpty() ? number(least) + 1 : number(most));
    out.append("{" + number(least) + "," + (most.isEmpty() ? "" : number(most)) + "}");
  }

  private static int number(String digits) {
    return digits.length() > 6 ? 1_000_000 : Integer.parseInt("0" + digits);
  }

  private void escape() {
    if (in.skip("Q")) {
      while (in.hasMore() && !in.skip("\\E")) {
        literal(in.next());
      }
    } else if (in.skip("W")) {
      step("[^" + WORD + "]");
    } else if (in.skip("Z")) {
      step("\\z");
    } else if (in.isAtOneOf("AzbB")) {
      step("\\" + (char) in.next());
    } else {
      String members = namedSet();
      if (members != null) {
        step("[" + members + "]");
      } else {
        literal(in.escapedCharacter());
      }
    }
  }

  /** After a backslash: the members of a set such as {@code \d}, or null if it is none. */
  private @Nullable String namedSet() {
    if (in.skip("w")) {
      return WORD;
    }
    if (in.skip("h")) {
      return "\\s";
    }
    if (in.isAtOneOf("pP")) {
      String sign = "\\" + (char) in.next();
      String name = in.skip("{") ? in.until("}") : String.valueOf((char) in.next());
      return sign + "{" + (folding == Folding.LOOSE && name.equals("Lu") ? "Ll" : name) + "}";
    }
    return in.isAtOneOf("dDsSW") ? "\\" + (char) in.next() : null;
  }

  private void set() {
    StringBuilder members = new StringBuilder(in.skip("^") ? "[^" : "[");
    do {
      if (in.skip("[:")) {
        String name = in.until(":]");
        members
            .append("[:")
            .append(folding == Folding.LOOSE ? name.replace("upper", "lower") : name);
        members.append(":]");
        continue;
      }
      boolean isEscaped = in.skip("\\");
      String named = isEscaped ? namedSet() : null;
      members.append(named != null ? named : range(isEscaped ? in.escapedCharacter() : in.next()));
    } while (!in.skip("]"));
    step(members + "]");
  }

  /** The range that begins with this character, and what its members fold to. */
  private String range(int first) {
    int last = first;
    if (!in.isAt("-]") && in.skip("-")) {
      last = in.skip("\\") ? in.escapedCharacter() : in.next();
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
      in.run(" ");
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
}
