package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.engine.prose.Colours;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.run.Wording;
import java.math.BigInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTFonts;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTRPr;

/** What a style says of its letters. A run says only how it differs from its style. */
record Type(String family, int halfPoints, int colour, boolean isBold, boolean isItalic) {
  static final Type USUAL = new Type("Calibri", 22, 0, false, false);

  /** Word takes no larger type, and shows no smaller. */
  private static final int MOST_HALF_POINTS = 3276;

  private static final int LEAST_HALF_POINTS = 2;
  private static final int LONGEST_FAMILY = 31;

  /**
   * Light text turns black unless it still has something dark behind it.
   *
   * @param usual stands in for what the look does not know
   */
  static Type of(Look look, boolean isOnDark, Type usual) {
    return new Type(
        look.family().isBlank()
            ? usual.family
            : Ooxml.text(Wording.shortened(look.family(), LONGEST_FAMILY)),
        look.size() <= 0
            ? usual.halfPoints
            : Math.clamp(Math.round(2 * look.size()), LEAST_HALF_POINTS, MOST_HALF_POINTS),
        isOnDark || Colours.showsOnWhite(look.colour()) ? look.colour() : 0,
        look.is(Look.Trait.BOLD),
        look.is(Look.Trait.ITALIC));
  }

  Type sized(int size) {
    return new Type(family, size, colour, isBold, isItalic);
  }

  /** Word has each property twice, the second time for scripts such as Arabic and Thai. */
  void writeTo(Supplier<CTRPr> properties, @Nullable Type inherited) {
    if (inherited == null || !family.equals(inherited.family)) {
      CTFonts fonts = properties.get().addNewRFonts();
      fonts.setAscii(family);
      fonts.setHAnsi(family);
      fonts.setCs(family);
      fonts.setEastAsia(family);
    }
    if (isBold != (inherited != null && inherited.isBold)) {
      properties.get().addNewB().setVal(isBold);
      properties.get().addNewBCs().setVal(isBold);
    }
    if (isItalic != (inherited != null && inherited.isItalic)) {
      properties.get().addNewI().setVal(isItalic);
      properties.get().addNewICs().setVal(isItalic);
    }
    if (colour != (inherited == null ? 0 : inherited.colour)) {
      properties.get().addNewColor().setVal(Colours.hex(colour));
    }
    if (inherited == null || halfPoints != inherited.halfPoints) {
      properties.get().addNewSz().setVal(BigInteger.valueOf(halfPoints));
      properties.get().addNewSzCs().setVal(BigInteger.valueOf(halfPoints));
    }
  }
}
