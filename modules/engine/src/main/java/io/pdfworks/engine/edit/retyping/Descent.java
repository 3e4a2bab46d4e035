package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.compare.diff.Diff;
import io.pdfworks.engine.compare.diff.Hunk;
import io.pdfworks.engine.edit.paragraphs.Writing;
import io.pdfworks.engine.run.Progress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Says of each character of a new text which one of the old text it is, or takes after. */
final class Descent {
  /** For each new character, its old offset; -1 if it is new. */
  final int[] source;

  /** For each new character, the old offset of the one whose look it takes. */
  final int[] model;

  private final String before;
  private final String after;

  Descent(String before, String after, Progress progress) {
    this.before = before;
    this.after = after;
    source = new int[after.length()];
    model = new int[after.length()];
    int[] old = startsOfWords(before);
    int[] fresh = startsOfWords(after);
    int oldAt = 0;
    int newAt = 0;
    Map<String, Integer> numbers = new HashMap<>();
    for (Hunk hunk :
        Diff.between(words(before, old, numbers), words(after, fresh, numbers), progress)) {
      keep(oldAt, newAt, old[hunk.oldStart()] - oldAt);
      oldAt = old[hunk.oldEnd()];
      newAt = fresh[hunk.newEnd()];
      // Word for word as far as both go, so that each has the look of the one that it replaces.
      int paired = Math.max(0, Math.min(hunk.oldLength(), hunk.newLength()) - 1);
      for (int i = hunk.oldStart(), j = hunk.newStart(); i < hunk.oldStart() + paired; i++, j++) {
        change(old[i], old[i + 1], fresh[j], fresh[j + 1]);
      }
      change(old[hunk.oldStart() + paired], oldAt, fresh[hunk.newStart() + paired], newAt);
    }
    keep(oldAt, newAt, after.length() - newAt);
  }

  /** What the two ends share is kept, unless its letters would have to change shape. */
  private void change(int oldStart, int oldEnd, int newStart, int newEnd) {
    boolean isShaped =
        Writing.isShaped(before.substring(oldStart, oldEnd) + after.substring(newStart, newEnd));
    int most = isShaped ? 0 : Math.min(oldEnd - oldStart, newEnd - newStart);
    int head = 0;
    while (head < most && isSame(oldStart + head, newStart + head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < most && isSame(oldEnd - tail - 1, newEnd - tail - 1)) {
      tail++;
    }
    keep(oldStart, newStart, head);
    keep(oldEnd - tail, newEnd - tail, tail);
    Arrays.fill(source, newStart + head, newEnd - tail, -1);
    boolean replaces = oldStart + head < oldEnd - tail;
    boolean startsWord = head == 0 && (tail > 0 || oldStart == 0);
    int like = replaces || startsWord ? oldStart + head : oldStart + head - 1;
    Arrays.fill(model, newStart + head, newEnd - tail, Math.min(like, before.length() - 1));
  }

  private boolean isSame(int oldAt, int newAt) {
    return before.charAt(oldAt) == after.charAt(newAt)
        && !Character.isSurrogate(after.charAt(newAt));
  }

  private void keep(int oldStart, int newStart, int length) {
    for (int at = 0; at < length; at++) {
      source[newStart + at] = oldStart + at;
      model[newStart + at] = oldStart + at;
    }
  }

  /** A word takes the blank after it. The text's end comes last. */
  private static int[] startsOfWords(String text) {
    return IntStream.rangeClosed(0, text.length())
        .filter(at -> at == 0 || at == text.length() || text.charAt(at - 1) <= ' ')
        .toArray();
  }

  private static int[] words(String text, int[] starts, Map<String, Integer> numbers) {
    return IntStream.range(1, starts.length)
        .map(at ->
            numbers.computeIfAbsent(
                text.substring(starts[at - 1], starts[at]), _ -> numbers.size()))
        .toArray();
  }
}
