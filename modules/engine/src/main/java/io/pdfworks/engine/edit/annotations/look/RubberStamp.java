package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Upright;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.text.Font;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** A stamp that is words in a rounded frame. */
public final class RubberStamp {
  /** The name of a stamp that shows its own /Contents. */
  public static final COSName WORDS = Cos.name("PDFWorksWords");

  private static final Set<String> GOOD_NEWS = Set.of("APPROVED", "FINAL", "COMPLETED");
  private static final Paint GREEN = Paint.of(0.1, 0.5, 0.2);

  /** In ems. */
  private static final double PITCH = 1.2;

  private static final double CAPITALS = 0.72;

  private static final Font BOLD = new Font(Font.Kind.SANS, true, false);

  private RubberStamp() {}

  /** Whether it is a stamp whose appearance holds nothing that its dictionary does not. */
  public static boolean isWords(Annotation stamp) {
    return Cos.is(stamp.dictionary(), COSName.NAME, WORDS);
  }

  static Look draw(Annotation stamp, Typesetter typesetter, String param) {
    String words = isWords(stamp) ? stamp.text().strip() : wordsOfName(stamp);
    Paint paint = stamp.paint(COSName.C, GOOD_NEWS.contains(words) ? GREEN : Paint.RED);
    Upright box = stamp.upright(stamp.rect());
    Bounds whole = new Bounds(0, 0, box.size().width(), box.size().height());
    double rim = box.size().shorterSide() / 16;
    Sketch sketch = new Sketch().pen(paint, rim).brush(paint);
    sketch.rounded(whole.grown(-rim / 2), 2.5 * rim, 2.5 * rim).stroke();

    List<TextLine> lines = new ArrayList<>();
    double widest = 1;
    for (String line : words.split("\n", -1)) {
      lines.add(typesetter.set(line, BOLD, param));
      widest = Math.max(widest, lines.getLast().width());
    }
    double size =
        Math.min(
            (whole.width() - 7 * rim) / widest,
            (whole.height() - 3 * rim) / (lines.size() * PITCH));
    double baseline = (whole.height() + ((lines.size() - 1) * PITCH - CAPITALS) * size) / 2;
    for (TextLine line : lines) {
      sketch.text(typesetter, line, size, whole.width() / 2, baseline);
      baseline -= PITCH * size;
    }
    return new Look(sketch.within(whole).drawing(), box.toPage());
  }

  /** {@code NotApproved} reads NOT APPROVED, and so does Acrobat's {@code SBNotApproved}. */
  private static String wordsOfName(Annotation stamp) {
    String name = Text.of(stamp.dictionary().getItem(COSName.NAME));
    String bare = name.matches("S[BH][A-Z][a-z].*") ? name.substring(2) : name;
    return bare.matches("[A-Za-z ]+")
        ? bare.replaceAll("([a-z])([A-Z])", "$1 $2").toUpperCase(Locale.ROOT)
        : "DRAFT";
  }
}
