package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.LatinNames;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** A font with one byte to a letter. */
class SimpleFont extends PdfFont {
  private static final int CODES = 256;

  private final COSDictionary descriptor;
  private final CodeNames names;
  private final @Nullable Letter[] letters = new Letter[CODES];

  SimpleFont(COSDictionary font, Fonts fonts) {
    super(font, fonts);
    descriptor = Cos.child(font, COSName.FONT_DESC);
    names = new CodeNames(font, this::program);
  }

  @Override
  public final Letter letterAt(byte[] shown, int offset) {
    int code = shown[offset] & 0xff;
    Letter letter = letters[code];
    if (letter == null) {
      Meaning meaning = meaningOf(code);
      letter = new Letter(code, 1, meaning.text(), meaning.guessed(), widthOf(code), 0, 0, 0);
      letters[code] = letter;
    }
    return letter;
  }

  @Override
  public final @Nullable String glyphName(Letter letter) {
    return nameOf(letter.code());
  }

  final @Nullable String nameOf(int code) {
    return names.of(code);
  }

  double widthOf(int code) {
    return (hasWidths() ? listedWidth(code) : unlistedWidth(code)) / UNITS;
  }

  final boolean hasWidths() {
    return dictionary().getDictionaryObject(COSName.WIDTHS) instanceof COSArray widths
        && widths.size() > 0;
  }

  /** In glyph space. */
  final double listedWidth(int code) {
    double missing = number(descriptor.getItem(COSName.MISSING_WIDTH), 0);
    int at = code - Math.max(0, dictionary().getInt(COSName.FIRST_CHAR, 0));
    return dictionary().getDictionaryObject(COSName.WIDTHS) instanceof COSArray widths
            && at >= 0
            && at < widths.size()
            && code <= dictionary().getInt(COSName.LAST_CHAR, CODES)
        ? number(widths.get(at), missing)
        : missing;
  }

  private double unlistedWidth(int code) {
    String name = nameOf(code);
    double own = program().widthOf(code, name);
    return own >= 0
        ? own
        : fonts
            .glyphs()
            .width(
                StandardFont.nearest(dictionary()),
                name,
                number(descriptor.getItem(COSName.MISSING_WIDTH), 0));
  }

  private Meaning meaningOf(int code) {
    String stated = toUnicode().textOf(code);
    Meaning meaning = meaningOfStated(stated).or(() -> unstatedMeaning(code));
    boolean isOrnament =
        stated != null
            && !stated.isEmpty()
            && Meaning.isPrivate(stated.codePointAt(0))
            && stated.charAt(0) != SYMBOL_PAGE + code;
    return meaning.guessed() && isOrnament ? Meaning.UNKNOWN : meaning;
  }

  private Meaning unstatedMeaning(int code) {
    String name = nameOf(code);
    String named = name == null ? null : fonts.glyphs().textOf(name, names.areDingbats());
    if (names.isAssumed(code)) {
      return program().meaningOfCode(code, named, fonts.glyphs()).or(() -> Meaning.guess(named));
    }
    if (named != null) {
      return Meaning.of(named);
    }
    return program()
        .meaningOfCode(code, null, fonts.glyphs())
        .or(() -> Meaning.guess(LatinNames.textOfWindowsCode(names.likelyCharacter(code))));
  }
}
