package io.pdfworks.engine.markdown;

import java.util.List;

/**
 * A document as Markdown, with line feeds only.
 *
 * @param title empty where it has none
 * @param turns in order. Text before the first is on page 1.
 * @param arePagesApart whether each stands by itself, as slides and sheets do
 */
public record Manuscript(String title, String text, List<Turn> turns, boolean arePagesApart) {
  /** From this place in the text on, it is of that page. */
  public record Turn(int at, int page) {}

  /** Of a file that is Markdown already. */
  public static Manuscript of(String markdown) {
    return new Manuscript("", markdown, List.of(), false);
  }

  public int pageAt(int place) {
    int low = 0;
    int high = turns.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (turns.get(middle).at() <= place) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? 1 : turns.get(low - 1).page();
  }
}
