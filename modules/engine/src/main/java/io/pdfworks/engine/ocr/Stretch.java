package io.pdfworks.engine.ocr;

import io.pdfworks.engine.facilities.Recognizer.Word;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Characters that share a length of the baseline evenly: a word, or words with no space between
 * them. In Chinese and Japanese that is nearer the truth than the boxes of single words are.
 *
 * @param start along the baseline
 */
record Stretch(String text, double start, double end) {
  /** From the start of the line to its end. The function gives a word's box along the baseline. */
  static List<Stretch> of(List<Word> words, Set<Word> leftOut, Function<Word, Bounds> boxOf) {
    List<Stretch> stretches = new ArrayList<>();
    Stretch open = null;
    for (Word word : words) {
      if (leftOut.contains(word)) {
        open = null;
        continue;
      }
      Bounds box = boxOf.apply(word);
      Stretch own = new Stretch(word.text(), box.left(), box.right());
      if (open != null && word.isAttached()) {
        own = open.joinedWith(own);
        stretches.remove(stretches.size() - 1);
      }
      stretches.add(own);
      open = own;
    }
    stretches.sort(Comparator.comparingDouble(Stretch::start));
    return stretches;
  }

  private Stretch joinedWith(Stretch next) {
    return new Stretch(text + next.text, Math.min(start, next.start), Math.max(end, next.end));
  }
}
