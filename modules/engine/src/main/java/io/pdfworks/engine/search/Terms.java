package io.pdfworks.engine.search;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Any number of literal terms. A trie holds them without the chars that typesetting adds and drops,
 * so one walk from each place in the text finds the few that are worth comparing in full.
 */
final class Terms implements Finder {
  private static final int CHECKPOINT_MASK = 0xfff;

  private static final char ASCII = 0x80;

  private final Folding folding;
  private final boolean wholeWord;
  private final Node root = new Node();
  private final boolean[] startsTerm = new boolean[ASCII];
  private final Map<Integer, String> spellings = new HashMap<>();
  private boolean isEmpty = true;

  Terms(Folding folding, boolean wholeWord) {
    this.folding = folding;
    this.wholeWord = wholeWord;
  }

  /** False if there is nothing in it to search for. */
  boolean add(String text, Needle needle) {
    Folded folded = folding.fold(text.replace(Query.BARRIER, ' '));
    Term term = new Term(folded.slice(0, folded.length()), needle);
    if (term.isBlank()) {
      return false;
    }
    Node node = root;
    for (int at = 0; at < folded.length(); at++) {
      node = isFirm(folded.at(at)) ? node.grow(folded.at(at)) : node;
    }
    node.add(term);
    char newest = root.keys.isEmpty() ? ASCII : root.keys.charAt(root.keys.length() - 1);
    if (newest < ASCII) {
      startsTerm[newest] = true;
    }
    isEmpty = false;
    return true;
  }

  boolean isEmpty() {
    return isEmpty;
  }

  @Override
  public Folding folding() {
    return folding;
  }

  @Override
  public List<Match> find(Folded text, Progress progress) {
    char[] firm = new char[text.length() + 1];
    for (int at = 0, size = 0; at < text.length(); at++) {
      if (isFirm(text.at(at))) {
        firm[size++] = text.at(at);
      }
    }
    List<Match> matches = new ArrayList<>();
    Map<Term, Integer> lastEnds = new HashMap<>();
    for (int start = 0, firmStart = 0; start < text.length(); start++) {
      if ((start & CHECKPOINT_MASK) == 0) {
        progress.checkpoint();
      }
      boolean canStart = !Folded.isBlank(text.at(start)) && (!wholeWord || text.isBoundary(start));
      // No term holds a barrier, and the array ends with one.
      int next = firmStart;
      for (Node node = canStart ? root : null; node != null; node = node.child(firm[next++])) {
        for (Term term : node.terms) {
          int end = lastEnds.getOrDefault(term, 0) > start ? -1 : term.end(text, start, wholeWord);
          if (end > start) {
            lastEnds.put(term, end);
            matches.add(text.match(withAccent(text, start), end, term.needle()));
          }
        }
      }
      firmStart += isFirm(text.at(start)) ? 1 : 0;
    }
    return matches;
  }

  /** Most pages hold no term, and this says so at a fraction of the cost of folding them. */
  @Override
  public boolean mayMatch(String text) {

    char[] firm = firmChars(text);
    if (firm == null || root.terms.length > 0) {
      return true;
    }
    for (int start = 0; start < firm.length; start++) {
      char first = firm[start];
      int next = start;
      Node node = first >= ASCII || startsTerm[first] ? root : null;
      while (node != null && node.terms.length == 0) {
        node = node.child(firm[next++]);
      }
      if (node != null) {
        return true;
      }
    }
    return false;
  }

  /** Folded, and ending in barriers. Null if characters may fuse, or outgrow the array. */
  private char @Nullable [] firmChars(String text) {
    char[] firm = new char[text.length() + text.length() / 8 + 2];
    int size = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c >= ' ' && c < ASCII && c != '`') {
        firm[size] = folding == Folding.LOOSE && c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c;
        size += c == ' ' || c == '-' || c == '\'' ? 0 : 1;
      } else if (c != '\n') {
        String spelling = spellings.computeIfAbsent((int) c, folding::spelling);
        for (int part = 0; part < spelling.length(); part++) {
          char each = spelling.charAt(part);
          if (Character.isSurrogate(each)
              || Alphabet.isComposing(each)
              || size + text.length() - at >= firm.length - 1) {
            return null;
          }
          firm[size] = each;
          size += isFirm(each) ? 1 : 0;
        }
      }
    }
    firm[size] = Query.BARRIER;
    return firm;
  }

  private static int withAccent(Folded text, int start) {
    boolean isAccented = text.at(start - 1) == Folded.TICK && "aeiou".indexOf(text.at(start)) >= 0;
    return isAccented ? start - 1 : start;
  }

  private static boolean isFirm(char c) {
    char printed = Folded.printed(c);
    return !Folded.isBlank(c) && printed != '-' && printed != '\'';
  }

  private static final class Node {
    private static final Node[] NO_CHILDREN = {};
    private static final Term[] NO_TERMS = {};

    private String keys = "";
    private Node[] children = NO_CHILDREN;
    private Term[] terms = NO_TERMS;

    @Nullable Node child(char key) {
      int at = keys.indexOf(key);
      return at < 0 ? null : children[at];
    }

    Node grow(char key) {
      Node child = child(key);
      if (child == null) {
        child = new Node();
        keys += key;
        children = Arrays.copyOf(children, keys.length());
        children[children.length - 1] = child;
      }
      return child;
    }

    void add(Term term) {
      terms = Arrays.copyOf(terms, terms.length + 1);
      terms[terms.length - 1] = term;
    }
  }
}
