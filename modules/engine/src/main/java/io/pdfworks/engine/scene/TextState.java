package io.pdfworks.engine.scene;

import io.pdfworks.engine.font.reading.PdfFont;

/**
 * The text parameters of the graphics state.
 *
 * @param stretch {@code Tz}, as a factor
 */
public record TextState(
    PdfFont font,
    double size,
    double characterSpace,
    double wordSpace,
    double stretch,
    double leading,
    double rise,
    int mode) {

  static TextState initial(PdfFont font) {
    return new TextState(font, 0, 0, 0, 1, 0, 0, 0);
  }

  TextState withFont(PdfFont other, double otherSize) {
    return new TextState(other, otherSize, characterSpace, wordSpace, stretch, leading, rise, mode);
  }

  /** After the operator that sets one number. */
  TextState with(String operator, double value) {
    return new TextState(
        font,
        size,
        operator.equals("Tc") ? value : characterSpace,
        operator.equals("Tw") ? value : wordSpace,
        operator.equals("Tz") ? value / 100 : stretch,
        operator.equals("TL") ? value : leading,
        operator.equals("Ts") ? value : rise,
        operator.equals("Tr") ? (int) Math.min(Math.abs(value), 7) : mode);
  }

  /** How far the pen goes, in text space, for one unit of a width or a spacing. */
  public double reach() {
    return font.isVertical() ? 1 : stretch;
  }
}
