package io.pdfworks.engine.form.look;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.paragraphs.Writing;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.font.reading.Repertoire;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.text.Wrap;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Writes with a font of the form. */
final class OwnPen implements Pen {
  /** Beyond Latin-1, what every viewer's stand-in for a missing font has. */
  private static final String COMMON = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸŁłı";

  private final COSName name;
  private final PdfFont font;
  private final FontUse parts;
  private final Repertoire repertoire;
  private final COSDictionary fonts = new COSDictionary();

  /**
   * @param entry the font, or the reference to it
   */
  OwnPen(COSName name, COSBase entry, PdfFont font) {
    this.name = Text.keyOfName(name).matches("[A-Za-z0-9]+") ? name : Cos.name("Own");
    this.font = font;
    parts = new FontUse(font.dictionary());
    repertoire = new Repertoire(font);
    fonts.setItem(this.name, entry);
    if (!parts.isComposite()) {
      // A space has no outline to be found by.
      Letter space = font.letterAt(new byte[] {' '}, 0);
      if (" ".equals(space.text())) {
        repertoire.add(space);
      }
    }
  }

  /** Whether every viewer will show the text in this font, and read it back. */
  boolean canWrite(String text) {
    boolean isEmbedded = parts.program() != null;
    if (font.isVertical()
        || font.dictionary().containsKey(COSName.CHAR_PROCS)
        || (parts.isComposite() && !isEmbedded)) {
      return false;
    }
    return text.chars().allMatch(c -> c == '\n' || has((char) c, isEmbedded));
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

  private boolean has(char character, boolean isEmbedded) {
    String text = String.valueOf(character);
    boolean isPlain =
        isEmbedded
            ? !Writing.isShaped(text) && !Writing.isRightToLeft(text)
            : character < 0x100 || COMMON.contains(text);
    Letter letter = isPlain ? repertoire.letterFor(text) : null;
    return letter != null && (font.glyphName(letter) != null || font.states(letter));
  }

  private double width(String line) {
    double width = 0;
    for (int i = 0; i < line.length(); i++) {
      width += letter(line.charAt(i)).width();
    }
    return width;
  }

  private String write(String line, double size) {
    Bytes codes = new Bytes(line.length());
    for (int i = 0; i < line.length(); i++) {
      Letter letter = letter(line.charAt(i));
      for (int place = letter.length() - 1; place >= 0; place--) {
        codes.write(letter.code() >> (8 * place));
      }
    }
    Bytes shown = new Bytes(codes.size() + 2);
    Syntax.writeString(shown, codes.toArray());
    return "BT /"
        + Text.keyOfName(name)
        + " "
        + Operators.numbers(size)
        + " Tf "
        + new String(shown.toArray(), ISO_8859_1)
        + " Tj ET";
  }

  private Letter letter(char character) {
    return Objects.requireNonNull(repertoire.letterFor(String.valueOf(character)));
  }
}
