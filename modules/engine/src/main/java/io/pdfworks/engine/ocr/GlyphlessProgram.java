package io.pdfworks.engine.ocr;

import io.pdfworks.engine.font.Sfnt;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A TrueType font whose one glyph has a size and no ink. Viewers take the height of a selection
 * from its outline, which is a single stroke from corner to corner.
 */
final class GlyphlessProgram {
  static final int WIDTH = 500;
  static final int ASCENT = 800;
  static final int DESCENT = -200;

  private static final int EM = 1000;
  private static final int GLYPHS = 2;

  private GlyphlessProgram() {}

  static byte[] bytes() {
    // One contour in that box, ending at point 1, without instructions; two points on the curve.
    byte[] glyph =
        table(1, 0, DESCENT, WIDTH, ASCENT, 1, 0, 0x0101, 0, WIDTH, DESCENT, ASCENT - DESCENT);
    SortedMap<String, byte[]> tables = new TreeMap<>();
    tables.put("glyf", glyph);
    tables.put("loca", table(0, 0, glyph.length / 2));
    tables.put("hmtx", table(WIDTH, 0, WIDTH, 0));
    tables.put(
        "head",
        table(
            1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM, 0, 0, 0, 0, 0, 0, 0, 0, 0, DESCENT, WIDTH,
            ASCENT, 0, 8, 2, 0, 0));
    tables.put(
        "hhea",
        table(1, 0, ASCENT, DESCENT, 0, WIDTH, 0, 0, WIDTH, 1, 0, 0, 0, 0, 0, 0, 0, GLYPHS));
    tables.put("maxp", table(1, 0, GLYPHS, 2, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0));
    return Sfnt.write(tables);
  }

  private static byte[] table(int... words) {
    byte[] bytes = new byte[2 * words.length];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) (words[at / 2] >> (at % 2 == 0 ? 8 : 0));
    }
    return bytes;
  }
}
