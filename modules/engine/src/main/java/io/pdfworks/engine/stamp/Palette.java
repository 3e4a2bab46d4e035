package io.pdfworks.engine.stamp;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The colour spaces in which a stamp says what colour it has. */
public enum Palette {
  /** Gray as gray, so that a press prints black text with one ink. */
  DEVICE,
  /** sRGB by its numbers. PDF/A allows that whatever device the file was made for. */
  CALIBRATED;

  private static final String SPACE = "sRGB";

  /** The operators that set the fill colour. */
  public String fill(Color color) {
    String rgb =
        Operators.numbers(color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0);
    if (this == CALIBRATED) {
      return "/" + SPACE + " cs " + rgb + " sc\n";
    }
    return color.isGray() ? Operators.numbers(color.red() / 255.0) + " g\n" : rgb + " rg\n";
  }

  /** The operators that set the colour of lines. */
  public String stroke(Color color) {
    return fill(color)
        .replace(" cs ", " CS ")
        .replace(" sc", " SC")
        .replace(" rg", " RG")
        .replace(" g", " G");
  }

  public void addTo(COSDictionary resources) {
    if (this == CALIBRATED) {
      COSDictionary srgb = new COSDictionary();
      srgb.setItem(COSName.WHITE_POINT, Decimal.array(0.9505, 1, 1.089));
      srgb.setItem(COSName.GAMMA, Decimal.array(2.2, 2.2, 2.2));
      srgb.setItem(
          COSName.MATRIX,
          Decimal.array(0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505));
      COSDictionary spaces = new COSDictionary();
      spaces.setItem(SPACE, Cos.array(List.<COSBase>of(COSName.CALRGB, srgb)));
      resources.setItem(COSName.COLORSPACE, spaces);
    }
  }
}
