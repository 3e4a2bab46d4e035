package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Count;
import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.List;

/** Finds what names a figure or a table. */
public final class Captions {
  private static final List<String> NAMES =
      List.of(
          "figure",
          "fig",
          "table",
          "tab",
          "chart",
          "exhibit",
          "plate",
          "diagram",
          "illustration",
          "listing",
          "scheme",
          "abbildung",
          "abb",
          "tabelle",
          "tableau",
          "figura",
          "tabla",
          "tabella",
          "tabela",
          "figuur",
          "tabel",
          "рис",
          "рисунок",
          "таблица",
          "图",
          "圖",
          "図",
          "表",
          "그림",
          "표");
  private static final int LONGEST_NAME = 24;

  private Captions() {}

  /** With a word such as Figure, and a number. */
  public static boolean startsLikeOne(Passage passage) {
    String text = passage.first().text();
    List<String> words =
        PageNumbers.wordsOf(text.substring(0, Math.min(text.length(), LONGEST_NAME)));
    return words.size() > 1
        && !Scripts.isSmall(text.charAt(0))
        && NAMES.contains(words.get(0))
        && (Count.isDigits(words.get(1))
            || Count.roman(words.get(1)) > 0
            || words.get(1).length() == 1);
  }

  static void find(Draft draft) {
    for (Passage passage : draft.passages()) {
      if (passage.role() == Role.BODY
          && startsLikeOne(passage)
          && !passage.hasLeader()
          && !isSentence(passage)) {
        passage.become(Role.CAPTION);
      }
    }
  }

  /** As in "Table 2 shows that". */
  private static boolean isSentence(Passage passage) {
    String[] words = passage.first().text().split(" ", 4);
    return words.length > 2
        && !words[2].isEmpty()
        && ".:".indexOf(words[1].isEmpty() ? ' ' : words[1].charAt(words[1].length() - 1)) < 0
        && Scripts.isSmall(words[2].charAt(0));
  }
}
