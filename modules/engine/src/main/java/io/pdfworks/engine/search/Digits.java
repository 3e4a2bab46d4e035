package io.pdfworks.engine.search;

import io.pdfworks.engine.search.PresetFinder.Span;
import java.util.List;

/** Groups of digits that follow each other, such as {@code 020) 7946-0958}. Groups count from 0. */
final class Digits {
  private static final int MOST_GROUPS = 8;
  private static final int LONGEST_SEPARATOR = 3;
  private static final int LABEL_REACH = 32;

  private final Folded text;
  private final int[] starts = new int[MOST_GROUPS];
  private final int[] ends = new int[MOST_GROUPS];
  private final char[] separators = new char[MOST_GROUPS];
  private int groups;

  Digits(Folded text, int start) {
    this.text = text;
    int at = start;
    while (groups < MOST_GROUPS && isDigit(text, at)) {
      starts[groups] = at;
      while (isDigit(text, at)) {
        at++;
      }
      ends[groups++] = at;
      char separator = ' ';
      for (int end = at + LONGEST_SEPARATOR;
          at < end && " \n-./()".indexOf(text.at(at)) >= 0;
          at++) {
        separator = separator == ' ' && !Folded.isBlank(text.at(at)) ? text.at(at) : separator;
      }
      separators[groups - 1] = separator;
    }
  }

  /** Whether a number begins here that is not the fraction or the thousands of another. */
  static boolean beginAt(Folded text, int at) {
    return isDigit(text, at)
        && !isDigit(text, at - 1)
        && !(text.at(at - 1) == '.' && isDigit(text, at - 2));
  }

  private static boolean isDigit(Folded text, int at) {
    return Alphabet.isDigit(text.at(at)) && text.continuesWord(at);
  }

  Folded text() {
    return text;
  }

  int groups() {
    return groups;
  }

  int start() {
    return starts[0];
  }

  int end(int group) {
    return ends[group];
  }

  /** 0 for a group that is not there. */
  int length(int group) {
    return group < groups ? ends[group] - starts[group] : 0;
  }

  /** Of its first four digits at most. */
  int value(int group) {
    int value = 0;
    for (int at = starts[group]; at < Math.min(ends[group], starts[group] + 4); at++) {
      value = 10 * value + text.at(at) - '0';
    }
    return value;
  }

  /** The first sign between this group and the next, or a space. */
  char separator(int group) {
    return separators[group];
  }

  /** Whether there is white space between this group and the next. */
  boolean isSpaced(int group) {
    return text.slice(ends[group], starts[group + 1]).contains(" ");
  }

  /** How many lines end among the first groups. */
  int lineEnds(int count) {
    int lineEnds = 0;
    for (int at = start(); at < ends[count - 1]; at++) {
      lineEnds += text.at(at) == '\n' ? 1 : 0;
    }
    return lineEnds;
  }

  /** The digits of the first groups. */
  String digits(int count) {
    StringBuilder digits = new StringBuilder();
    for (int group = 0; group < count; group++) {
      digits.append(text.slice(starts[group], ends[group]));
    }
    return digits.toString();
  }

  /** Whether the first groups have these lengths. */
  boolean beginsWith(int... lengths) {
    for (int group = 0; group < lengths.length; group++) {
      if (length(group) != lengths[group]) {
        return false;
      }
    }
    return true;
  }

  /** Whether the first groups are no part of a word or of a longer code, such as a part number. */
  boolean standAlone(int count) {
    int end = ends[count - 1];
    boolean isJoinedBefore = text.at(start() - 1) == '-' && isDigit(text, start() - 2);
    boolean isJoinedAfter = "-.".indexOf(text.at(end)) >= 0 && isDigit(text, end + 1);
    return text.isBoundary(start()) && text.isBoundary(end) && !isJoinedBefore && !isJoinedAfter;
  }

  /** Whether the first groups have other numbers beside them on their line, as in a table. */
  boolean areInRow(int count) {
    int end = ends[count - 1];
    return (text.at(start() - 1) == ' ' && isDigit(text, start() - 2))
        || (text.at(end) == ' ' && isDigit(text, end + 1));
  }

  /** Whether a word that begins with one of these stands shortly before, with no number between. */
  boolean follow(List<String> labels) {
    int reach = Math.max(0, start() - LABEL_REACH);
    for (int at = start() - 1; at >= reach && !isDigit(text, at); at--) {
      if (text.at(at) == Query.BARRIER) {
        return false;
      }
      if (text.continuesWord(at) && text.isBoundary(at)) {
        String rest = text.slice(at, start());
        if (labels.stream().anyMatch(rest::startsWith)) {
          return true;
        }
      }
    }
    return false;
  }

  Span span(int count) {
    return new Span(start(), ends[count - 1]);
  }
}
