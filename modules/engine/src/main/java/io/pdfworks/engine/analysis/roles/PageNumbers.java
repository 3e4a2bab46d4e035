package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Count;
import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.List;

/** The ways in which a page says its number. */
final class PageNumbers {
  private static final List<String> WORDS =
      List.of(
          "page", "p", "pg", "of", "seite", "von", "sur", "de", "página", "pagina", "di", "van",
          "sida", "av", "side", "strona", "z", "стр", "из", "第", "页", "頁", "共");
  private static final int LONGEST = 24;
  private static final int MOST_DIGITS = 4;
  private static final int LAST_OF_FRONT_MATTER = 40;

  private PageNumbers() {}

  /** Such as 7, - 7 -, vii or Page 7 of 9, with no other text above it or none below. */
  static boolean isOne(Passage passage, Draft draft) {
    if (passage.length() > LONGEST) {
      return false;
    }
    List<String> words = wordsOf(passage.text());
    long numbers = words.stream().filter(PageNumbers::isNumber).count();
    boolean isWorded = numbers < words.size() || passage.text().contains("/");
    if (numbers == 0
        || numbers > (isWorded ? 2 : 1)
        || !words.stream().allMatch(word -> isNumber(word) || WORDS.contains(word))) {
      return false;
    }
    double middle = passage.box().centreY();
    boolean isHead = middle < draft.page().centreY();
    double slack = 2 * passage.size();
    return draft.body().stream()
        .noneMatch(part ->
            !(part instanceof Figure)
                && (isHead
                    ? part.box().bottom() < middle - slack
                    : part.box().top() > middle + slack));
  }

  /** What is left of a running line is the same on each page. */
  static String without(String text) {
    List<String> words = wordsOf(text);
    return words.removeIf(word -> Count.isDigits(word) || isNumber(word)) || !words.isEmpty()
        ? String.join("", words)
        : text;
  }

  private static boolean isNumber(String word) {
    return Count.isDigits(word)
        ? word.length() <= MOST_DIGITS
        : Count.roman(word) > 0 && Count.roman(word) <= LAST_OF_FRONT_MATTER;
  }

  /** Its runs of letters and its runs of digits, in small letters. */
  static List<String> wordsOf(String text) {
    StringBuilder spaced = new StringBuilder();
    boolean wasDigit = false;
    for (int place = 0; place < text.length(); place++) {
      char c = text.charAt(place);
      spaced.append(Scripts.isDigit(c) == wasDigit ? "" : " ");
      wasDigit = Scripts.isDigit(c);
      spaced.append(
          Scripts.isCapital(c)
              ? Character.toLowerCase(c)
              : wasDigit || Scripts.isLetter(c) ? c : ' ');
    }
    List<String> words = new ArrayList<>(List.of(spaced.toString().split(" ", -1)));
    words.removeIf(String::isEmpty);
    return words;
  }
}
