package io.pdfworks.engine.font.reading;

import org.jspecify.annotations.Nullable;

/**
 * One character code of a font. Measures are in text space at size 1.
 *
 * @param length how many bytes of the shown string it takes
 * @param text null where the font gives no usable Unicode; several characters for a ligature
 * @param guessed whether the font does not say, and the text is only what viewers make of the code.
 *     It can be copied, so it must be searched, but the page may well show something else.
 * @param width the horizontal advance
 * @param rise the vertical advance, which is negative; 0 unless the font is vertical
 * @param originX with {@code originY}, the point of a vertical glyph that is put at the pen
 */
public record Letter(
    int code,
    int length,
    @Nullable String text,
    boolean guessed,
    double width,
    double rise,
    double originX,
    double originY) {
  public boolean takesWordSpace() {
    return code == ' ' && length == 1;
  }
}
