package io.pdfworks.engine.text.unicode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Respells a letter and its marks, keeping their meaning, in the way that suits a font best. */
public final class Normalizer {
  /** Arabic marks that are part of the letter, such as hamza, and sit nearest to it (UAX #53). */
  private static final String LETTER_PARTS = "\u0654\u0655\u0658\u06dc\u06e3\u06e7\u06e8";

  /**
   * Combining classes in the order that fonts expect, which is not Unicode's: Thai's lower vowels
   * before its virama, Hebrew's dots before its vowels, and in Arabic the letter's parts (negated
   * here), then shadda, then the vowels.
   */
  private static final List<Integer> FONT_ORDER =
      List.of(
          1, 103, 6, 7, 8, 9, 24, 25, 21, 23, 19, 11, 12, 13, 15, 16, 17, 18, 10, 14, 20, 22, 26,
          -220, -230, 33);

  private final Characters characters;
  private final Map<List<Integer>, Integer> composites = new HashMap<>();

  public Normalizer(Characters characters) {
    this.characters = characters;
  }

  /** Takes the letter apart, sorts its marks, and puts together what the font has in one piece. */
  public List<Integer> respell(int[] text, int start, int end, IntPredicate font) {
    if (end - start == 1 && font.test(text[start])) {
      return List.of(text[start]);
    }
    List<Integer> parts = new ArrayList<>();
    for (int i = start; i < end; i++) {
      parts.addAll(decomposed(text[i], font));
    }
    for (int i = 1; i < parts.size(); i++) {
      int rank = rank(parts.get(i));
      for (int at = i; rank > 0 && at > 0 && rank(parts.get(at - 1)) > rank; at--) {
        Collections.swap(parts, at - 1, at);
      }
    }
    return composed(parts, font);
  }

  /** The smallest parts that the font has, or else the character itself. */
  private List<Integer> decomposed(int character, IntPredicate font) {
    List<Integer> best = List.of(character);
    List<Integer> parts = new ArrayList<>(best);
    while (characters.firstPart(parts.get(0)) != 0) {
      int whole = parts.set(0, characters.firstPart(parts.get(0)));
      if (characters.secondPart(whole) != 0) {
        parts.add(1, characters.secondPart(whole));
      }
      if (parts.stream().allMatch(font::test)) {
        best = new ArrayList<>(parts);
      }
    }
    return best;
  }

  private List<Integer> composed(List<Integer> parts, IntPredicate font) {
    List<Integer> letter = new ArrayList<>(parts.subList(0, 1));
    int base = 0;
    for (int part : parts.subList(1, parts.size())) {
      int last = letter.size() - 1;
      boolean reachesBase = last == base || rank(letter.get(last)) < rank(part);
      int composite = reachesBase ? composite(letter.get(base), part) : 0;
      if (composite != 0 && font.test(composite)) {
        letter.set(base, composite);
      } else {
        base = rank(part) == 0 ? letter.size() : base;
        letter.add(part);
      }
    }
    return letter;
  }

  private int composite(int first, int second) {
    if (composites.isEmpty()) {
      for (int whole : characters.composites()) {
        composites.put(List.of(characters.firstPart(whole), characters.secondPart(whole)), whole);
      }
    }
    return composites.getOrDefault(List.of(first, second), Hangul.compose(first, second));
  }

  /** Marks of a lower rank come first. Nothing moves past a character of rank 0. */
  private int rank(int character) {
    int combiningClass = characters.combiningClass(character);
    int place =
        FONT_ORDER.indexOf(LETTER_PARTS.indexOf(character) < 0 ? combiningClass : -combiningClass);
    return place < 0 ? combiningClass : place + 1;
  }
}
