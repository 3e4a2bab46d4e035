package io.pdfworks.engine.text.unicode;

import io.pdfworks.engine.Host;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * What Unicode says of each character, and which fonts have it. The platform's own tables are of no
 * use here: each host has another version of Unicode.
 */
public final class Characters {
  public static final int NON_JOINER = 0x200c;
  public static final int JOINER = 0x200d;

  private static final BidiClass[] BIDI_CLASSES = BidiClass.values();
  private static final Joining[] JOININGS = Joining.values();

  // General categories, as ICU numbers them.
  private static final int CAPITAL = 1;
  private static final int NON_SPACING_MARK = 6;
  private static final int SPACING_MARK = 8;
  private static final int OTHER_NUMBER = 11;
  private static final int CONTROL = 15;
  private static final int SURROGATE = 18;

  private final Map<String, StepTable> tables;
  private final StepTable categories;
  private final StepTable ignorables;
  private final StepTable scripts;
  private final StepTable bidiClasses;

  public Characters(Host host) {
    tables = StepTable.readAll(host.resource("fonts/characters.bin"));
    categories = table("category");
    ignorables = table("ignorable");
    scripts = table("script");
    bidiClasses = table("bidi-class");
  }

  public static boolean isJoiner(int character) {
    return character == JOINER || character == NON_JOINER;
  }

  public boolean hasSet(String name) {
    return tables.containsKey(name);
  }

  /** The characters of a font, such as {@code NotoSans-Bold}, or of a standard, such as Big5. */
  public IntPredicate set(String name) {
    StepTable members = table(name);
    return character -> members.of(character) != 0;
  }

  public boolean isLetter(int character) {
    int category = categories.of(character);
    return category >= CAPITAL && category < NON_SPACING_MARK;
  }

  /** A digit, a numeral or a fraction. */
  public boolean isNumber(int character) {
    int category = categories.of(character);
    return category > SPACING_MARK && category <= OTHER_NUMBER;
  }

  public boolean isMark(int character) {
    int category = categories.of(character);
    return category >= NON_SPACING_MARK && category <= SPACING_MARK;
  }

  /** A control code or half a surrogate pair. */
  public boolean isUnprintable(int character) {
    int category = categories.of(character);
    return category == CONTROL || category == SURROGATE;
  }

  /** Has no shape of its own, like a soft hyphen, a joiner or a direction mark. */
  public boolean isIgnorable(int character) {
    return ignorables.of(character) != 0;
  }

  /** Where the letter at {@code start} ends, with the marks and joiners that belong to it. */
  public int endOfLetter(int[] text, int start) {
    int end = start + 1;
    while (end < text.length
        && (isMark(text[end]) || isIgnorable(text[end]) || Hangul.continuesSyllable(text[end]))) {
      end++;
    }
    return end;
  }

  public Script script(int character) {
    return Script.ofIcuNumber(scripts.of(character));
  }

  public Joining joining(int character) {
    return JOININGS[table("joining-type").of(character)];
  }

  public int combiningClass(int character) {
    return table("combining-class").of(character);
  }

  /** The character that looks like this one's mirror image, or 0. */
  public int mirror(int character) {
    return table("mirror").of(character);
  }

  BidiClass bidiClass(int character) {
    return BIDI_CLASSES[bidiClasses.of(character)];
  }

  boolean opensBracket(int character) {
    return table("bracket-type").of(character) == 1;
  }

  boolean closesBracket(int character) {
    return table("bracket-type").of(character) == 2;
  }

  /** The first character of the canonical decomposition, or 0. */
  int firstPart(int character) {
    return table("decomposed-first").of(character);
  }

  /** The second character of the canonical decomposition, or 0. */
  int secondPart(int character) {
    return table("decomposed-second").of(character);
  }

  /** The characters that their two parts are put together into. */
  List<Integer> composites() {
    IntPredicate excluded = set("never-composed");
    return table("decomposed-second").members().stream().filter(c -> !excluded.test(c)).toList();
  }

  private StepTable table(String name) {
    return Objects.requireNonNull(tables.get(name), name);
  }
}
