package io.pdfworks.engine.markdown;

import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Look;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts asterisks and tildes round emphasised text. Markdown heeds them only at the edges of words,
 * so a word is emphasised as most of it is.
 */
final class Emphasis {
  /** What may stand between a word's edge and its asterisks. */
  private static final String PUNCTUATION = ".,;:?!()\"'“”„‘’«»…–—";

  /** Markdown that is not taken apart, with the marks that open its emphasis. */
  private record Atom(String markdown, String marks, int weight) {
    boolean isSpace() {
      return markdown.equals(" ") || markdown.equals("\n");
    }

    boolean isPunctuation() {
      return markdown.length() == 1 && PUNCTUATION.contains(markdown);
    }
  }

  private final List<Atom> atoms = new ArrayList<>();

  static String marksOf(Look look) {
    return (look.is(Look.Trait.STRUCK) ? "~~" : "")
        + (look.is(Look.Trait.BOLD) ? "**" : "")
        + (look.is(Look.Trait.ITALIC) ? "*" : "");
  }

  /** Takes escaped text, in which a space or a line feed ends a word. */
  void addText(String markdown, String marks) {
    int start = 0;
    for (int at = 0; at <= markdown.length(); at++) {
      char c = at < markdown.length() ? markdown.charAt(at) : ' ';
      if (c == ' ' || c == '\n' || PUNCTUATION.indexOf(c) >= 0) {
        add(markdown.substring(start, at), marks, at - start);
        add(markdown.substring(at, Math.min(at + 1, markdown.length())), marks, 0);
        start = at + 1;
      }
    }
  }

  /** The weight is the number of its letters. */
  void add(String markdown, String marks, int weight) {
    int last = atoms.size() - 1;
    if (markdown.startsWith("[") && last >= 0 && atoms.get(last).markdown().equals("!")) {
      atoms.set(last, new Atom("\\!", atoms.get(last).marks(), 0)); // or it would be a picture
    }
    if (!markdown.isEmpty()) {
      atoms.add(new Atom(markdown, marks, weight));
    }
  }

  String write() {
    StringBuilder out = new StringBuilder();
    int start = 0;
    int end = 0;
    String open = "";
    for (int word = skipSpaces(0); word < atoms.size(); word = skipSpaces(end)) {
      int wordEnd = endOfWord(word);
      String marks = Commonest.of(atoms.subList(word, wordEnd), Atom::marks, Atom::weight, "");
      if (!marks.equals(open) || join(end, word).contains("\n")) {
        out.append(span(start, end, open)).append(join(end, word));
        start = word;
        open = marks;
      }
      end = wordEnd;
    }
    return out.append(span(start, end, open)).append(join(end, atoms.size())).toString();
  }

  private String span(int start, int end, String marks) {
    int from = start;
    int to = end;
    while (from < to && isOutside(atoms.get(from), marks)) {
      from++;
    }
    while (from < to && isOutside(atoms.get(to - 1), marks)) {
      to--;
    }
    if (atoms.subList(from, to).stream().allMatch(atom -> atom.weight() == 0)) {
      return join(start, end);
    }
    String closing = new StringBuilder(marks).reverse().toString();
    return join(start, from) + marks + join(from, to) + closing + join(to, end);
  }

  private static boolean isOutside(Atom atom, String marks) {
    return atom.isSpace() || (atom.isPunctuation() && !atom.marks().equals(marks));
  }

  private int skipSpaces(int from) {
    int at = from;
    while (at < atoms.size() && atoms.get(at).isSpace()) {
      at++;
    }
    return at;
  }

  private int endOfWord(int from) {
    int at = from;
    while (at < atoms.size() && !atoms.get(at).isSpace()) {
      at++;
    }
    return at;
  }

  private String join(int from, int to) {
    StringBuilder out = new StringBuilder();
    atoms.subList(from, to).forEach(atom -> out.append(atom.markdown()));
    return out.toString();
  }
}
