package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.List;

/**
 * One reading of a list item's number. {@code (i)} has two: the first roman numeral, and the ninth
 * letter.
 *
 * @param pattern the marker with its last number replaced by the first of its kind: {@code 2.1)}
 */
public record Count(String pattern, int value) {
  private static final String NUMERALS = "ivxlc";
  private static final int[] WORTH = {1, 5, 10, 50, 100};
  private static final String IDEOGRAPHS = "一二三四五六七八九十";
  private static final String OPENERS = "([（";
  private static final String CLOSERS = ".)]）、．";

  /** None if the word is no such number. */
  public static List<Count> of(String word) {
    if (word.length() == 1 && word.charAt(0) >= '①' && word.charAt(0) <= '⑳') {
      return List.of(new Count("①", word.charAt(0) - '①' + 1));
    }
    if (!Markers.isNumber(word) && wideMarkerOf(word).length() < Math.max(1, word.length())) {
      return List.of();
    }
    int end = word.length() - (CLOSERS.indexOf(word.charAt(word.length() - 1)) >= 0 ? 1 : 0);
    int start =
        Math.max(word.lastIndexOf('.', end - 1) + 1, OPENERS.indexOf(word.charAt(0)) >= 0 ? 1 : 0);
    String number = word.substring(start, end);
    String pattern = word.substring(0, start) + "#" + word.substring(end);
    List<Count> readings = new ArrayList<>();
    if (isDigits(number)) {
      readings.add(new Count(pattern.replace('#', '1'), Integer.parseInt(number)));
    } else if (!number.isEmpty()) {
      char c = number.charAt(0);
      boolean isCapital = Scripts.isCapital(c);
      if (roman(number) > 0) {
        readings.add(new Count(pattern.replace('#', isCapital ? 'I' : 'i'), roman(number)));
      }
      if (number.length() == 1) {
        int value =
            IDEOGRAPHS.indexOf(c) >= 0
                ? IDEOGRAPHS.indexOf(c) + 1
                : c - (isCapital ? 'A' : 'a') + 1;
        readings.add(new Count(pattern.replace('#', isCapital ? 'A' : 'a'), value));
      }
    }
    return readings;
  }

  /** Chinese and Japanese set no space after a number. Empty if the text starts with none. */
  public static String wideMarkerOf(String text) {
    if (!text.isEmpty() && text.charAt(0) >= '①' && text.charAt(0) <= '⑳') {
      return text.substring(0, 1);
    }
    int start = !text.isEmpty() && OPENERS.indexOf(text.charAt(0)) >= 0 ? 1 : 0;
    int end = start;
    while (end < Math.min(text.length(), start + 2)
        && (isDigits(text.substring(end, end + 1)) || IDEOGRAPHS.indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    boolean isClosed = end > start && end < text.length() && CLOSERS.indexOf(text.charAt(end)) >= 0;
    boolean isWide =
        isClosed
            && (Scripts.isWide(text.charAt(end))
                || (end + 1 < text.length() && Scripts.isWide(text.charAt(end + 1))));
    return isWide ? text.substring(0, end + 1) : "";
  }

  /** Whether the second marker is the next after the first. */
  public static boolean follows(String first, String second) {
    List<Count> next = of(second);
    return !next.isEmpty() && of(first).stream().anyMatch(count -> next.contains(count.plus(1)));
  }

  public Count plus(int step) {
    return new Count(pattern, value + step);
  }

  /** 0 for what is no roman numeral. */
  public static int roman(String word) {
    int sum = 0;
    int largest = 0;
    for (int at = word.length() - 1; at >= 0; at--) {
      int numeral = NUMERALS.indexOf(word.charAt(at) | 0x20);
      if (numeral < 0) {
        return 0;
      }
      sum += WORTH[numeral] < largest ? -WORTH[numeral] : WORTH[numeral];
      largest = Math.max(largest, WORTH[numeral]);
    }
    return sum;
  }

  public static boolean isDigits(String word) {
    return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }
}
