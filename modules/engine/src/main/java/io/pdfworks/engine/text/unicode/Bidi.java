package io.pdfworks.engine.text.unicode;

import static io.pdfworks.engine.text.unicode.BidiClass.B;
import static io.pdfworks.engine.text.unicode.BidiClass.S;
import static io.pdfworks.engine.text.unicode.BidiClass.WS;

import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The Unicode bidirectional algorithm (UAX #9) for a paragraph of one line. It gives each character
 * a level, of which the odd ones run right to left. Comments name the standard's rules.
 */
public final class Bidi {
  private final BidiClass[] typed;
  private final Embeddings embeddings;
  private final int[] levels;

  public Bidi(int[] text, Characters characters) {
    typed = new BidiClass[text.length];
    boolean isPlain = true;
    for (int i = 0; i < text.length; i++) {
      typed[i] = characters.bidiClass(text[i]);
      isPlain &= keepsLevelZero(typed[i]);
    }
    embeddings = new Embeddings(typed);
    levels = embeddings.levels().clone();
    if (!isPlain) {
      for (List<Integer> positions : embeddings.isolatingRunSequences()) {
        new RunSequence(positions, embeddings).resolve(text, characters, levels);
      }
      levelTheRest();
    }
  }

  /** Whether the line as a whole runs right to left, as its first letter decides. */
  public boolean isRightToLeft() {
    return embeddings.paragraphLevel() == 1;
  }

  public int level(int index) {
    return levels[index];
  }

  /** L2: turns pieces of a line from the order of typing into the order from left to right. */
  public static <T> void reorder(List<T> pieces, ToIntFunction<T> levelOf) {
    int highest = 0;
    for (T piece : pieces) {
      highest = Math.max(highest, levelOf.applyAsInt(piece));
    }
    for (int level = highest; level > 0; level--) {
      int start = 0;
      for (int end = 0; end <= pieces.size(); end++) {
        if (end == pieces.size() || levelOf.applyAsInt(pieces.get(end)) < level) {
          Collections.reverse(pieces.subList(start, end));
          start = end + 1;
        }
      }
    }
  }

  private static boolean keepsLevelZero(BidiClass type) {
    return switch (type) {
      case L, EN, ES, ET, CS, WS, ON, NSM -> true;
      default -> false;
    };
  }

  /** What X9 passed over stays with the character before it. L1: trailing space joins the line. */
  private void levelTheRest() {
    for (int i = 0; i < levels.length; i++) {
      if (typed[i].isPassedOver()) {
        levels[i] = i == 0 ? embeddings.paragraphLevel() : levels[i - 1];
      }
    }
    boolean trailing = true;
    for (int i = levels.length - 1; i >= 0; i--) {
      boolean isBlank = typed[i] == WS || typed[i].isIsolateControl() || typed[i].isPassedOver();
      trailing = typed[i] == S || typed[i] == B || (trailing && isBlank);
      if (trailing) {
        levels[i] = embeddings.paragraphLevel();
      }
    }
  }
}
