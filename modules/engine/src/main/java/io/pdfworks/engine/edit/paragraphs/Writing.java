package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.text.unicode.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The little that setting a line again has to know of scripts. */
public final class Writing {
  /** First and last of each range: marks, Hebrew points, Arabic to Khmer, and Arabic's forms. */
  private static final int[] SHAPED = {
    0x300, 0x36f, 0x591, 0x5c7, 0x600, 0x109f, 0x1100, 0x11ff, 0x1780, 0x18af, 0x200c, 0x200d,
    0xfb1d, 0xfe0f, 0xfe70, 0xfefe
  };

  private Writing() {}

  /** Whether its letters change shape or place with their neighbours. */
  public static boolean isShaped(String text) {
    return text.chars().anyMatch(c -> isShaped(c));
  }

  static boolean isHangul(char character) {
    return character >= 0xac00 && character <= 0xd7a3;
  }

  /** By its first letter. */
  public static boolean isRightToLeft(String text) {
    int first = text.chars().filter(Writing::isLetter).findFirst().orElse(0);
    return Scripts.isRightToLeft((char) first);
  }

  /** Their indexes, from the order of reading to that on the page, or back. */
  public static List<Integer> order(List<String> texts, boolean rightToLeft) {
    int base = rightToLeft ? 1 : 0;
    int[] levels = texts.stream().mapToInt(text -> levelOf(text, base)).toArray();
    for (int from = 0, to = 0; from < levels.length; from = Math.max(from + 1, to)) {
      for (to = from; to < levels.length && levels[to] < 0; ) {
        to++;
      }
      boolean isEnclosed = from > 0 && to < levels.length && levels[from - 1] == levels[to];
      Arrays.fill(levels, from, to, isEnclosed ? levels[to] : base);
    }
    List<Integer> order = new ArrayList<>(IntStream.range(0, levels.length).boxed().toList());
    Bidi.reorder(order, index -> levels[index]);
    return order;
  }

  public static boolean isInWord(int character) {
    return isLetter(character) || Scripts.isDigit((char) character);
  }

  private static boolean isLetter(int character) {
    return Scripts.isLetter((char) character);
  }

  /** Negative where its neighbours decide. */
  private static int levelOf(String text, int base) {
    if (isRightToLeft(text)) {
      return 1;
    }
    return text.chars().anyMatch(Writing::isInWord) ? 2 * base : -1;
  }

  private static boolean isShaped(int character) {
    for (int at = 0; at < SHAPED.length && character >= SHAPED[at]; at += 2) {
      if (character <= SHAPED[at + 1]) {
        return true;
      }
    }
    return false;
  }
}
