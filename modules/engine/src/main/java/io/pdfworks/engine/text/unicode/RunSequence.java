package io.pdfworks.engine.text.unicode;

import static io.pdfworks.engine.text.unicode.BidiClass.AL;
import static io.pdfworks.engine.text.unicode.BidiClass.AN;
import static io.pdfworks.engine.text.unicode.BidiClass.CS;
import static io.pdfworks.engine.text.unicode.BidiClass.EN;
import static io.pdfworks.engine.text.unicode.BidiClass.ES;
import static io.pdfworks.engine.text.unicode.BidiClass.ET;
import static io.pdfworks.engine.text.unicode.BidiClass.L;
import static io.pdfworks.engine.text.unicode.BidiClass.NSM;
import static io.pdfworks.engine.text.unicode.BidiClass.ON;
import static io.pdfworks.engine.text.unicode.BidiClass.R;
import static io.pdfworks.engine.text.unicode.BidiClass.ofLevel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Characters of one embedding level, whose directions depend on each other: rules W1 to I2. */
final class RunSequence {
  private static final int MOST_OPEN_BRACKETS = 63;

  private final List<Integer> positions;
  private final Embeddings embeddings;
  private final BidiClass[] types;
  private final BidiClass before;
  private final BidiClass after;
  private final int level;

  RunSequence(List<Integer> positions, Embeddings embeddings) {
    this.positions = positions;
    this.embeddings = embeddings;
    types = new BidiClass[positions.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = embeddings.classAt(positions.get(i));
    }
    before = embeddings.directionBeyond(positions.get(0), -1);
    after = embeddings.directionBeyond(positions.get(types.length - 1), 1);
    level = embeddings.levels()[positions.get(0)];
  }

  /** Writes the final levels of its characters. */
  void resolve(int[] text, Characters characters, int[] levels) {
    resolveMarksAndArabic();
    resolveNumbers();
    bracketPairs(text, characters).forEach(this::resolveBrackets);
    resolveNeutrals();
    for (int i = 0; i < types.length; i++) {
      int rise = level % 2 == 1 ? (types[i] == R ? 0 : 1) : riseFromEven(types[i]);
      levels[positions.get(i)] = level + rise;
    }
  }

  private static int riseFromEven(BidiClass type) {
    return switch (type) {
      case R -> 1;
      case AN, EN -> 2;
      default -> 0;
    };
  }

  /** W1 to W3. */
  private void resolveMarksAndArabic() {
    BidiClass previous = before;
    BidiClass letter = before;
    for (int i = 0; i < types.length; i++) {
      BidiClass type = types[i] != NSM ? types[i] : previous.isIsolateControl() ? ON : previous;
      previous = type;
      letter = type == L || type == R || type == AL ? type : letter;
      types[i] = type == AL ? R : type == EN && letter == AL ? AN : type;
    }
  }

  /** W4, W5 and W7. Separators that are left count as neutral, which is W6. */
  private void resolveNumbers() {
    for (int i = 1; i + 1 < types.length; i++) {
      BidiClass number = types[i - 1];
      boolean separates =
          types[i] == CS ? number == EN || number == AN : types[i] == ES && number == EN;
      if (separates && types[i + 1] == number) {
        types[i] = number;
      }
    }
    for (int i = 1; i < types.length; i++) {
      types[i] = types[i] == ET && types[i - 1] == EN ? EN : types[i];
    }
    for (int i = types.length - 2; i >= 0; i--) {
      types[i] = types[i] == ET && types[i + 1] == EN ? EN : types[i];
    }
    BidiClass letter = before;
    for (int i = 0; i < types.length; i++) {
      letter = types[i] == L || types[i] == R ? types[i] : letter;
      types[i] = types[i] == EN && letter == L ? L : types[i];
    }
  }

  /** BD16: from each opening bracket to the one that closes it. */
  private SortedMap<Integer, Integer> bracketPairs(int[] text, Characters characters) {
    SortedMap<Integer, Integer> pairs = new TreeMap<>();
    List<Integer> openers = new ArrayList<>();
    List<Integer> awaited = new ArrayList<>();
    for (int i = 0; i < types.length; i++) {
      if (types[i] != ON) {
        continue;
      }
      int typed = text[positions.get(i)];
      // Two kinds of angle bracket are the same to Unicode.
      int character = characters.firstPart(typed) == 0 ? typed : characters.firstPart(typed);
      if (characters.opensBracket(character)) {
        if (openers.size() == MOST_OPEN_BRACKETS) {
          return new TreeMap<>();
        }
        openers.add(i);
        awaited.add(characters.mirror(character));
      } else if (characters.closesBracket(character) && awaited.contains(character)) {
        int depth = awaited.lastIndexOf(character);
        pairs.put(openers.get(depth), i);
        openers.subList(depth, openers.size()).clear();
        awaited.subList(depth, awaited.size()).clear();
      }
    }
    return pairs;
  }

  /** N0. */
  private void resolveBrackets(int opener, int closer) {
    BidiClass own = ofLevel(level);
    BidiClass inside = ON;
    for (int i = opener + 1; i < closer && inside != own; i++) {
      inside = types[i].direction() == ON ? inside : types[i].direction();
    }
    if (inside != ON) {
      BidiClass direction = inside == own ? own : directionBefore(opener);
      setWithMarks(opener, direction);
      setWithMarks(closer, direction);
    }
  }

  private void setWithMarks(int bracket, BidiClass direction) {
    int at = bracket;
    do {
      types[at++] = direction;
    } while (at < types.length && embeddings.classAt(positions.get(at)) == NSM);
  }

  private BidiClass directionBefore(int index) {
    for (int i = index - 1; i >= 0; i--) {
      if (types[i].direction() != ON) {
        return types[i].direction();
      }
    }
    return before;
  }

  /** N1 and N2. */
  private void resolveNeutrals() {
    BidiClass leading = before;
    int start = 0;
    for (int end = 0; end <= types.length; end++) {
      BidiClass trailing = end == types.length ? after : types[end].direction();
      if (trailing != ON) {
        Arrays.fill(types, start, end, leading == trailing ? leading : ofLevel(level));
        leading = trailing;
        start = end + 1;
      }
    }
  }
}
