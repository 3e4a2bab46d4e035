package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.font.reading.PdfFont;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** Tells bold type by its font's name, which is more often right than its descriptor. */
public final class Weights {
  private static final List<String> BOLD =
      List.of("Bold", "bold", "BOLD", "Black", "Heavy", "Demi", "-Medi", "-Bd", "CMBX", "SFBX");

  private Weights() {}

  @SuppressWarnings("ReferenceEquality")
  static double boldShare(List<Sign> signs) {
    PdfFont font = null;
    boolean isBold = false;
    int bold = 0;
    for (Sign sign : signs) {
      if (sign.glyph().show().state().font() != font) {
        font = sign.glyph().show().state().font();
        isBold = isBold(font);
      }
      bold += isBold ? 1 : 0;
    }
    return (double) bold / signs.size();
  }

  public static boolean isBold(PdfFont font) {
    COSName name = font.dictionary().getCOSName(COSName.BASE_FONT);
    return name != null && BOLD.stream().anyMatch(name.getName()::contains);
  }
}
