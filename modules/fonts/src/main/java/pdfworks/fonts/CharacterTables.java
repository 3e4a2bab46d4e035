package pdfworks.fonts;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Named functions from a character to a number. Each is stored as its name, a count, and that many
 * steps: how far the character is from the last step's, and the value from there on. All numbers
 * take seven bits a byte, lowest first.
 */
final class CharacterTables {
  private static final Normalizer2 NFC = Normalizer2.getNFCInstance();

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private CharacterTables() {}

  /** The properties that setting text needs. Enumerated ones keep ICU's numbers. */
  static CharacterTables ofUnicode() {
    CharacterTables tables = new CharacterTables();
    tables.addProperty("category", UProperty.GENERAL_CATEGORY);
    tables.addProperty("ignorable", UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    tables.addProperty("combining-class", UProperty.CANONICAL_COMBINING_CLASS);
    tables.addProperty("joining-type", UProperty.JOINING_TYPE);
    tables.addProperty("bidi-class", UProperty.BIDI_CLASS);
    tables.addProperty("bracket-type", UProperty.BIDI_PAIRED_BRACKET_TYPE);
    tables.add("mirror", c -> UCharacter.getMirror(c) == c ? 0 : UCharacter.getMirror(c));
    tables.add("decomposed-first", c -> decomposed(c, 0));
    tables.add("decomposed-second", c -> decomposed(c, 1));
    tables.addProperty("never-composed", UProperty.FULL_COMPOSITION_EXCLUSION);
    tables.addProperty("script", UProperty.SCRIPT);
    for (String standard : List.of("GB2312", "Big5", "Shift_JIS")) {
      CharsetEncoder encoder = Charset.forName(standard).newEncoder();
      tables.addSet(standard, c -> Character.isBmpCodePoint(c) && encoder.canEncode((char) c));
    }
    return tables;
  }

  void addSet(String name, IntPredicate members) {
    add(name, character -> members.test(character) ? 1 : 0);
  }

  byte[] toBytes() {
    return out.toByteArray();
  }

  private void addProperty(String name, int property) {
    add(name, character -> UCharacter.getIntPropertyValue(character, property));
  }

  private void add(String name, IntUnaryOperator function) {
    Map<Integer, Integer> steps = new LinkedHashMap<>();
    int last = -1;
    for (int character = 0; character <= Character.MAX_CODE_POINT; character++) {
      int value = function.applyAsInt(character);
      if (value != last) {
        steps.put(character, value);
        last = value;
      }
    }
    write(name.length());
    name.chars().forEach(this::write);
    write(steps.size());
    int previous = 0;
    for (Map.Entry<Integer, Integer> step : steps.entrySet()) {
      write(step.getKey() - previous);
      write(step.getValue());
      previous = step.getKey();
    }
  }

  private void write(int number) {
    int rest = number;
    for (; rest >= 0x80; rest >>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  /** One of the one or two characters that this is made of, or 0. Hangul is left to arithmetic. */
  private static int decomposed(int character, int index) {
    String parts = NFC.getRawDecomposition(character);
    if (parts == null || UScript.getScript(character) == UScript.HANGUL) {
      return 0;
    }
    return parts.codePoints().skip(index).findFirst().orElse(0);
  }
}
