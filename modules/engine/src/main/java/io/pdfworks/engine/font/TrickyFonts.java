package io.pdfworks.engine.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Some Chinese and Japanese fonts build each character from a few strokes, which their hinting
 * program stretches into place. Without it they draw heaps of strokes.
 */
final class TrickyFonts {
  private static final List<String> FAMILIES =
      List.of(
          "mingli",
          "dfkai",
          "dfhei",
          "dfming",
          "dfgothic",
          "dfhs",
          "dfgyosho",
          "dfgirl",
          "dlc",
          "huatian",
          "mingmedium",
          "iso10646",
          "cpop");

  /** Theirs run to 28 KB and more. Those of ordinary fonts stay under half of that. */
  private static final int LARGE_PROGRAM_BYTES = 24 << 10;

  private TrickyFonts() {}

  /** PDFs often rename a font and drop its own names, so the way it is built counts too. */
  static boolean isOne(String name, Sfnt font, List<Glyph> glyphs) {
    byte[] ownNames = Objects.requireNonNullElse(font.table("name"), new byte[0]);
    String names =
        (name + new String(ownNames, ISO_8859_1).replace("\0", "")).toLowerCase(Locale.ROOT);
    byte[] program = font.table("fpgm");
    long drawn = glyphs.stream().filter(glyph -> !glyph.isEmpty()).count();
    long assembled = glyphs.stream().filter(Glyph::isAssembledByInstructions).count();
    long strokes = glyphs.stream().flatMap(glyph -> glyph.components().stream()).count();
    return FAMILIES.stream().anyMatch(names::contains)
        || (program != null && program.length >= LARGE_PROGRAM_BYTES)
        || (assembled > 0 && strokes >= 4 * assembled && strokes >= drawn);
  }
}
