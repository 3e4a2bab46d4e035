package io.pdfworks.engine.text;

/**
 * The family that a text is set in where it can be, and its style.
 *
 * @param ascent in thousandths of an em, as is the descent. A line is never less tall, so that
 *     lines in most scripts share a baseline.
 */
record Lead(Family family, boolean bold, boolean italic, int ascent, int descent) {
  static Lead forStamps(boolean bold) {
    return new Lead(Family.SANS, bold, false, 1069, 293);
  }

  static Lead of(Font font) {
    return switch (font.kind()) {
      case SANS -> new Lead(Family.ARIMO, font.bold(), font.italic(), 905, 212);
      case SERIF -> new Lead(Family.TINOS, font.bold(), font.italic(), 891, 216);
      case MONO -> new Lead(Family.COUSINE, font.bold(), font.italic(), 833, 300);
      case SCRIPT -> new Lead(Family.GREAT_VIBES, font.bold(), font.italic(), 851, 401);
    };
  }
}
