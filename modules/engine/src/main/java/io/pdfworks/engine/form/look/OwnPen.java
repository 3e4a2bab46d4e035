package io.pdfworks.engine.form.look;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.text.Wrap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Writes with a font of the form. */
final class OwnPen implements Pen {
  /** Beyond Latin-1, what every viewer's stand-in for a missing font has. */
  private static final String COMMON = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸŁłı";

  private final COSName name;
  private final COSDictionary fonts = new COSDictionary();
  private final Map<Integer, Letter> letters = new HashMap<>();

  /**
   * @param entry the font, or the reference to it
   */
  OwnPen(COSName name, COSBase entry, PdfFont font) {
    this.name = Text.keyOfName(name).matches("[A-Za-z0-9]+") ? name : Cos.name("Own");
    fonts.setItem(this.name, entry);
    FontUse parts = new FontUse(font.dictionary());
    boolean isEmbedded = parts.program() != null;
    boolean isCut = SubsetTag.isIn(Text.of(font.dictionary().getItem(COSName.BASE_FONT)));
    if (parts.isComposite() || isCut || font.dictionary().containsKey(COSName.CHAR_PROCS)) {
      return;
    }
    for (int code = 0; code < 256; code++) {
      Letter letter = font.letterAt(new byte[] {(byte) code}, 0);
      String text = letter.text();
      if (text != null && text.length() == 1 && !letter.guessed() && letter.width() > 0) {
        char c = text.charAt(0);
        // Scripts from Hebrew on need shaping or reordering.
        if (c < 0x100 || COMMON.indexOf(c) >= 0 || (isEmbedded && c < 0x590)) {
          letters.merge((int) c, letter, (known, other) -> other.code() == c ? other : known);
        }
      }
    }
  }

  boolean canWrite(String text) {
    return text.chars().allMatch(c -> c == '\n' || letters.containsKey(c));
  }

  @Override
  public Line line(String text) {
    return new Line(width(text), false, size -> write(text, size));
  }

  @Override
  public List<Line> wrap(String text, double room) {
    return Wrap.lines(text, room, this::width).stream().map(this::line).toList();
  }

  @Override
  public COSDictionary fonts() {
    return fonts;
  }

  private double width(String line) {
    double width = 0;
    for (int i = 0; i < line.length(); i++) {
      width += letter(line.charAt(i)).width();
    }
    return width;
  }

  private String write(String line, double size) {
    byte[] codes = new byte[line.length()];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = (byte) letter(line.charAt(i)).code();
    }
    Bytes shown = new Bytes(codes.length + 2);
    Syntax.writeString(shown, codes);
    return "BT /"
        + Text.keyOfName(name)
        + " "
        + Operators.numbers(size)
        + " Tf "
        + new String(shown.toArray(), ISO_8859_1)
        + " Tj ET";
  }

  private Letter letter(int character) {
    return Objects.requireNonNull(letters.get(character));
  }
}
