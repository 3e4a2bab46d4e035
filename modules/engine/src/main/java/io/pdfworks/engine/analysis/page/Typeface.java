package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.scene.layout.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** What a font's name and descriptor say of it. */
record Typeface(String family, boolean isBold, boolean isItalic, boolean isMonospaced) {
  static final Typeface UNKNOWN = new Typeface("", false, false, false);

  private static final int FIXED_PITCH = 1;
  private static final int ITALIC = 1 << 6;
  private static final int LEAST_BOLD_WEIGHT = 600;
  private static final int WIDTHS_TO_COMPARE = 12;
  private static final List<String> SLANTED =
      List.of(
          "ital", "oblique", "-it", "boldit", "slant", "cmti", "cmsl", "cmmi", "cmbxti", "sfti");

  /** Some programs flag these as italic, once they have slanted them somewhere. */
  private static final List<String> UPRIGHT = List.of("Helvetica", "Times-Roman", "Courier");

  private static final List<String> TYPEWRITTEN =
      List.of(
          "courier",
          "mono",
          "consol",
          "menlo",
          "monaco",
          "typewriter",
          "cmtt",
          "sftt",
          "txtt",
          "nimbusmon",
          "sourcecode",
          "firacode",
          "cascadia",
          "lettergothic");

  static Typeface of(PdfFont font) {
    COSDictionary descriptor = new FontUse(font.dictionary()).descriptor();
    String stated = Text.of(font.dictionary().getItem(COSName.BASE_FONT));
    String name =
        SubsetTag.strippedFrom(
            stated.isEmpty() ? Text.of(descriptor.getItem(COSName.FONT_NAME)) : stated);
    String lower = name.toLowerCase(Locale.ROOT).replace("monotype", "");
    int flags = descriptor.getInt(COSName.FLAGS, 0);
    // Chinese and Japanese fonts claim a fixed pitch.
    boolean isSimple = !font.dictionary().containsKey(COSName.DESCENDANT_FONTS);
    return new Typeface(
        Families.of(name),
        Weights.isBold(font)
            || lower.contains("bold")
            || descriptor.getFloat(COSName.FONT_WEIGHT, 0) >= LEAST_BOLD_WEIGHT,
        SLANTED.stream().anyMatch(lower::contains)
            || ((flags & ITALIC) != 0 && !UPRIGHT.contains(name)),
        TYPEWRITTEN.stream().anyMatch(lower::contains)
            || (isSimple
                && hasOneWidth(
                    font.dictionary(), (flags & FIXED_PITCH) != 0 ? 1 : WIDTHS_TO_COMPARE)));
  }

  /** Digits have one width in nearly any font, so it takes more than ten to tell. */
  private static boolean hasOneWidth(COSDictionary font, int fewest) {
    List<Float> widths = new ArrayList<>();
    for (COSBase item : Cos.items(font.getItem(COSName.WIDTHS))) {
      if (Cos.resolve(item) instanceof COSNumber width && width.floatValue() > 0) {
        widths.add(width.floatValue());
      }
    }
    return widths.size() >= fewest
        && widths.get(0) > 500
        && widths.get(0) < 700
        && widths.stream().allMatch(widths.get(0)::equals);
  }
}
