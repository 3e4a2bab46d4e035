package io.pdfworks.engine.text;

import io.pdfworks.engine.text.unicode.Bidi;
import io.pdfworks.engine.text.unicode.Characters;
import io.pdfworks.engine.text.unicode.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Chooses a family for each letter of a line, and so cuts the line into runs. */
final class Itemizer {
  private final Line line;
  private final int[] text;
  private final Bidi bidi;
  private final FontLibrary library;
  private final Characters characters;
  private final Family own;
  private final Family han;
  private final List<Run> runs = new ArrayList<>();

  private Itemizer(Line line, Bidi bidi, Family own, FontLibrary library) {
    this.line = line;
    this.text = line.text;
    this.bidi = bidi;
    this.library = library;
    this.characters = library.characters;
    this.own = own;
    this.han = familyForHan();
  }

  /** In the order of typing. {@code own} is the family for Latin, Greek and Cyrillic. */
  static List<Run> runs(Line line, Bidi bidi, Family own, FontLibrary library) {
    return new Itemizer(line, bidi, own, library).cut();
  }

  private List<Run> cut() {
    Script script = firstScript();
    for (int start = 0, end; start < text.length; start = end) {
      end = line.endOfLetter(start);
      Script next = characters.script(text[start]);
      script = next == Script.COMMON ? script : next;
      Family whole = familyFor(start, end, script);
      for (int i = start; i < end; i++) {
        // Where no font has both a letter and its marks, each is drawn from one that has it.
        Family family = whole != null ? whole : familyFor(i, i + 1, script);
        if (family == null) {
          throw line.noFontHas(i);
        }
        add(new Run(i, i + 1, family, family.scriptOr(script), bidi.level(i)));
      }
    }
    return runs;
  }

  private void add(Run next) {
    Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    if (last != null
        && last.family() == next.family()
        && last.script() == next.script()
        && last.level() == next.level()) {
      runs.set(
          runs.size() - 1,
          new Run(last.start(), next.end(), last.family(), last.script(), last.level()));
    } else {
      runs.add(next);
    }
  }

  private @Nullable Family familyFor(int start, int end, Script script) {
    // The handwriting has the few Greek letters that are symbols, which would stand out in a word.
    boolean isTooFew = own == Family.GREAT_VIBES && script == Script.GREEK;
    Family preferred = isTooFew ? Family.SANS : Family.of(script, own, han);
    // Digits and spaces look the same on every page, whether or not they follow Chinese.
    if (!(preferred.isEastAsian() && text[start] < 0x80) && has(preferred, start, end)) {
      return preferred;
    }
    if (has(own, start, end)) {
      return own;
    }
    for (Family family : Family.STAND_INS) {
      if (has(family, start, end)) {
        return family.isEastAsian() && has(han, start, end) ? han : family;
      }
    }
    return null;
  }

  private boolean has(Family family, int start, int end) {
    IntPredicate font = library.coverage(family);
    for (int character : library.normalizer.respell(text, start, end, font)) {
      if (!font.test(character) && !characters.isIgnorable(character)) {
        return false;
      }
    }
    return true;
  }

  private Script firstScript() {
    for (int character : text) {
      if (characters.script(character) != Script.COMMON) {
        return characters.script(character);
      }
    }
    return Script.LATIN;
  }

  /**
   * Many Han characters are drawn differently in each country. Kana or Hangul gives the language
   * away; otherwise it is the first whose national character set could spell the line.
   */
  private Family familyForHan() {
    List<Integer> ideographs = new ArrayList<>();
    for (int character : text) {
      Script script = characters.script(character);
      if (script == Script.KANA || script == Script.HANGUL || script == Script.BOPOMOFO) {
        return Family.of(script, own, Family.JAPANESE);
      }
      if (script == Script.HAN) {
        ideographs.add(character);
      }
    }
    if (ideographs.isEmpty() || spells("GB2312", ideographs)) {
      return Family.SIMPLIFIED_CHINESE;
    }
    if (spells("Big5", ideographs)) {
      return Family.TRADITIONAL_CHINESE;
    }
    return spells("Shift_JIS", ideographs) ? Family.JAPANESE : Family.SIMPLIFIED_CHINESE;
  }

  private boolean spells(String standard, List<Integer> ideographs) {
    return ideographs.stream().allMatch(characters.set(standard)::test);
  }
}
