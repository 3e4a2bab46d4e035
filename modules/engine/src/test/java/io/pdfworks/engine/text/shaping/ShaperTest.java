package io.pdfworks.engine.text.shaping;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.text.embedding.Typeface;
import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.unicode.Characters;
import io.pdfworks.engine.text.unicode.Normalizer;
import io.pdfworks.engine.text.unicode.Script;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ShaperTest {
  private static final Host HOST = new PackagedHost();
  private static final Characters CHARACTERS = new Characters(HOST);

  @ParameterizedTest
  @CsvFileSource(resources = "harfbuzz.tsv", delimiter = '\t')
  void givesTheGlyphsAndPositionsOfHarfBuzz(
      String family, Script script, String text, String expected) {
    Face face = Typeface.load(HOST, family + "-Regular").face();

    assertThat(shape(face, script, text)).isEqualTo(expected);
  }

  /** No font that ships has such a lookup yet, so the test brings its own. */
  @Test
  void cursiveLettersMeetAtTheirAnchors() {
    Typeface sans = Typeface.load(HOST, "NotoSans-Regular");
    int o = sans.face().glyphOf('o');
    int[][] table = {
      {1, 0, 10, 30, 44}, // Version, and where the scripts, features and lookups are.
      {1, ('D' << 8) | 'F', ('L' << 8) | 'T', 8, 4, 0, 0, 0xffff, 1, 0},
      {1, ('c' << 8) | 'u', ('r' << 8) | 's', 8, 0, 1, 0},
      {1, 4, 3, 0, 1, 8},
      {1, 10, 1, 16, 22},
      {1, 1, o}, // Coverage.
      {1, 50, 10}, // Entry.
      {1, 450, 110} // Exit.
    };
    ByteBuffer positions = ByteBuffer.allocate(128);
    Arrays.stream(table)
        .flatMapToInt(Arrays::stream)
        .forEach(word -> positions.putShort((short) word));
    Face face = new Face(tag -> tag.equals("GPOS") ? positions.array() : sans.file().table(tag));

    assertThat(shape(face, Script.LATIN, "ooo"))
        .isEqualTo("%1$d@0,0 %1$d@400,100 %1$d@800,200 =%2$d", o, 800 + face.advanceOf(o));
  }

  private static String shape(Face face, Script script, String text) {
    Shaper shaper = new Shaper(face, script, CHARACTERS, new Normalizer(CHARACTERS));
    StringBuilder glyphs = new StringBuilder();
    int pen = 0;
    for (Cluster cluster :
        shaper.shape(
            text.codePoints().toArray(), script == Script.ARABIC || script == Script.HEBREW)) {
      for (Cluster.Part part : cluster.parts()) {
        glyphs.append("%d@%d,%d ".formatted(part.glyph(), pen + part.x(), part.y()));
      }
      pen += cluster.advance();
    }
    return glyphs + "=" + pen;
  }
}
