package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.GlyphNumbers;
import io.pdfworks.engine.font.ToUnicode;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** A font whose CMap cuts codes of one to four bytes, and turns them into CIDs. */
final class CompositeFont extends PdfFont {
  private final FontUse parts;
  private final CMap encoding;
  private final CidMetrics metrics;

  /** Letters of two bytes, by each byte in turn. Nearly all are. */
  private final @Nullable Letter[] @Nullable [] pairs = new Letter[256][];

  private final Map<Long, Letter> others = new HashMap<>();
  private @Nullable GlyphNumbers glyphNumbers;

  CompositeFont(FontUse parts, Fonts fonts) {
    super(parts.font(), fonts);
    this.parts = parts;
    encoding = fonts.maps().encoding(parts.font().getDictionaryObject(COSName.ENCODING));
    metrics = new CidMetrics(parts.face());
  }

  @Override
  public Letter letterAt(byte[] shown, int offset) {
    int length = encoding.lengthAt(shown, offset);
    int code = 0;
    for (int at = offset; at < offset + length; at++) {
      code = (code << 8) | (shown[at] & 0xff);
    }
    if (length != 2) {
      return others.computeIfAbsent(
          ((long) code << 8) | length, key -> read((int) (key >> 8), length));
    }
    @Nullable Letter[] row = pairs[code >> 8];
    if (row == null) {
      row = new Letter[256];
      pairs[code >> 8] = row;
    }
    Letter letter = row[code & 0xff];
    if (letter == null) {
      letter = read(code, length);
      row[code & 0xff] = letter;
    }
    return letter;
  }

  @Override
  public boolean isVertical() {
    return encoding.vertical;
  }

  @Override
  public int cid(Letter letter) {
    return encoding.cidOf(letter.code(), letter.length());
  }

  @Override
  public ToUnicode emptyToUnicode() {
    return encoding.emptyToUnicode();
  }

  private Letter read(int code, int length) {
    int cid = encoding.cidOf(code, length);
    Meaning meaning = meaningOf(code, cid);
    double[] down = isVertical() ? metrics.vertical(cid) : new double[3];
    return new Letter(
        code,
        length,
        meaning.text(),
        meaning.guessed(),
        metrics.width(cid),
        down[0],
        down[1],
        down[2]);
  }

  private Meaning meaningOf(int code, int cid) {
    String stated = toUnicode().textOf(code);
    return meaningOfStated(stated)
        .or(() -> Meaning.of(textOfUnicodeCode(code)))
        .or(() -> Meaning.of(fonts.maps().textOf(ordering(), cid)))
        .or(() -> meaningOfGlyph(cid))
        .or(() -> Meaning.guess(stated == null && code >= ' ' ? Meaning.spell(code) : null));
  }

  /** Under some predefined CMaps the codes are UTF-16 already. */
  private @Nullable String textOfUnicodeCode(int code) {
    String name = Text.of(dictionary().getItem(COSName.ENCODING));
    return name.startsWith("Uni") && (name.contains("-UCS2-") || name.contains("-UTF16-"))
        ? new String(new char[] {(char) (code >>> 16), (char) code})
        : null;
  }

  private String ordering() {
    String own = Text.of(Cos.child(parts.face(), COSName.CIDSYSTEMINFO).getItem(COSName.ORDERING));
    return own.isEmpty() || own.equals("Identity") ? encoding.ordering : own;
  }

  private Meaning meaningOfGlyph(int cid) {
    if (glyphNumbers == null) {
      glyphNumbers = new GlyphNumbers(parts.face());
    }
    return program().meaningOfGlyph(glyphNumbers.of(cid), fonts.glyphs());
  }
}
