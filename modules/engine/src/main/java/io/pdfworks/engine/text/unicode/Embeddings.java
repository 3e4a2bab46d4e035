package io.pdfworks.engine.text.unicode;

import static io.pdfworks.engine.text.unicode.BidiClass.AL;
import static io.pdfworks.engine.text.unicode.BidiClass.B;
import static io.pdfworks.engine.text.unicode.BidiClass.L;
import static io.pdfworks.engine.text.unicode.BidiClass.ON;
import static io.pdfworks.engine.text.unicode.BidiClass.PDI;
import static io.pdfworks.engine.text.unicode.BidiClass.R;
import static io.pdfworks.engine.text.unicode.BidiClass.RLE;
import static io.pdfworks.engine.text.unicode.BidiClass.RLI;
import static io.pdfworks.engine.text.unicode.BidiClass.ofLevel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The levels that a paragraph's first letter and its direction controls set: rules P2 to X10. */
final class Embeddings {
  private static final int DEEPEST = 125;

  /** {@code override} is L, R, or ON for none. */
  private record Scope(int level, BidiClass override, boolean isIsolate) {}

  private final BidiClass[] typed;
  private final BidiClass[] classes;
  private final int[] levels;

  /** For a character that opens an isolate, where that closes; the text's length if it does not. */
  private final int[] closers;

  private final int paragraphLevel;

  private final Deque<Scope> scopes = new ArrayDeque<>();
  private int openIsolates;
  private int excessIsolates;
  private int excessEmbeddings;

  Embeddings(BidiClass[] typed) {
    this.typed = typed;
    classes = typed.clone();
    levels = new int[typed.length];
    closers = closersOf(typed);
    paragraphLevel = startsRightToLeft(0, typed.length) ? 1 : 0;
    scopes.push(new Scope(paragraphLevel, ON, false));
    for (int i = 0; i < typed.length; i++) {
      read(i);
    }
  }

  int paragraphLevel() {
    return paragraphLevel;
  }

  int[] levels() {
    return levels;
  }

  /** After overrides. */
  BidiClass classAt(int index) {
    return classes[index];
  }

  /** BD13: runs of one level, continued across the isolates that interrupt them. */
  List<List<Integer>> isolatingRunSequences() {
    List<List<Integer>> sequences = new ArrayList<>();
    Map<Integer, List<Integer>> resumingAt = new HashMap<>();
    List<Integer> sequence = null;
    int previous = -1;
    for (int i = 0; i < typed.length; i++) {
      if (typed[i].isPassedOver()) {
        continue;
      }
      if (sequence == null || levels[i] != levels[previous]) {
        if (sequence != null && typed[previous].opensIsolate()) {
          resumingAt.put(closers[previous], sequence);
        }
        sequence = resumingAt.get(i);
        if (sequence == null) {
          sequence = new ArrayList<>();
          sequences.add(sequence);
        }
      }
      sequence.add(i);
      previous = i;
    }
    return sequences;
  }

  /** X10: the direction beyond a sequence's first ({@code step} -1) or last (1) character. */
  BidiClass directionBeyond(int index, int step) {
    int at = index + step;
    while (at >= 0 && at < typed.length && typed[at].isPassedOver()) {
      at += step;
    }
    boolean isEdge = at < 0 || at == typed.length || (step > 0 && typed[index].opensIsolate());
    return ofLevel(Math.max(levels[index], isEdge ? paragraphLevel : levels[at]));
  }

  private void read(int index) {
    BidiClass type = typed[index];
    if (type == PDI) {
      closeIsolate();
    }
    Scope scope = scopes.element();
    levels[index] = type == B ? paragraphLevel : scope.level();
    if (scope.override() != ON && type != B) {
      classes[index] = scope.override();
    }
    switch (type) {
      case LRE, RLE -> open(type == RLE, ON, false);
      case LRO -> open(false, L, false);
      case RLO -> open(true, R, false);
      case LRI, RLI -> open(type == RLI, ON, true);
      case FSI -> open(startsRightToLeft(index + 1, closers[index]), ON, true);
      case PDF -> closeEmbedding();
      default -> {}
    }
  }

  private void open(boolean rightToLeft, BidiClass override, boolean isIsolate) {
    int outer = scopes.element().level();
    int level = rightToLeft ? (outer + 1) | 1 : (outer + 2) & ~1;
    if (level <= DEEPEST && excessIsolates == 0 && excessEmbeddings == 0) {
      scopes.push(new Scope(level, override, isIsolate));
      openIsolates += isIsolate ? 1 : 0;
    } else if (isIsolate) {
      excessIsolates++;
    } else if (excessIsolates == 0) {
      excessEmbeddings++;
    }
  }

  private void closeEmbedding() {
    if (excessIsolates > 0) {
      return;
    }
    if (excessEmbeddings > 0) {
      excessEmbeddings--;
    } else if (scopes.size() > 1 && !scopes.element().isIsolate()) {
      scopes.pop();
    }
  }

  private void closeIsolate() {
    if (excessIsolates > 0) {
      excessIsolates--;
    } else if (openIsolates > 0) {
      excessEmbeddings = 0;
      openIsolates--;
      while (!scopes.element().isIsolate()) {
        scopes.pop();
      }
      scopes.pop();
    }
  }

  private boolean startsRightToLeft(int start, int end) {
    for (int i = start; i < end; i = typed[i].opensIsolate() ? closers[i] : i + 1) {
      if (typed[i] == L || typed[i] == R || typed[i] == AL) {
        return typed[i] != L;
      }
    }
    return false;
  }

  private static int[] closersOf(BidiClass[] typed) {
    int[] closers = new int[typed.length];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < typed.length; i++) {
      if (typed[i].opensIsolate()) {
        closers[i] = typed.length;
        open.push(i);
      } else if (typed[i] == PDI && !open.isEmpty()) {
        closers[open.pop()] = i;
      }
    }
    return closers;
  }
}
