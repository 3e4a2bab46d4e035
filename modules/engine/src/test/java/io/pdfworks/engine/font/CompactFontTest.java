package io.pdfworks.engine.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.GeneralPath;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.fontbox.cff.CFFParser;
import org.apache.fontbox.cff.CFFType1Font;
import org.apache.fontbox.type1.Type1Font;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompactFontTest {
  private static final Map<String, String> GLYPHS =
      Map.of(
          "A",
              "30 600 hsbw 0 20 hstem 5 40 vstem 10 vmoveto 100 hlineto 2000 vlineto -50 hlineto -3 7 rlineto closepath 5 hmoveto 9 9 rlineto 9 hlineto closepath endchar",
          "B",
              "0 1001 2 div hsbw 1 2 rmoveto 10 20 30 40 hvcurveto 5 -6 7 -8 vhcurveto 1 2 3 4 5 6 rrcurveto 1 4 div 0 rlineto closepath endchar",
          "hinted",
              "0 500 hsbw 0 20 hstem 1 1 rmoveto 50 hlineto 4 1 3 callothersubr pop callsubr 50 vlineto closepath endchar",
          "flexed",
              "0 500 hsbw 100 10 rmoveto 1 callsubr 50 0 rmoveto 2 callsubr -35 0 rmoveto 2 callsubr 10 10 rmoveto 2 callsubr 25 0 rmoveto 2 callsubr"
                  + " 25 0 rmoveto 2 callsubr 10 -10 rmoveto 2 callsubr 15 0 rmoveto 2 callsubr 50 200 10 0 callsubr 90 vlineto closepath endchar",
          "acute", "70 300 hsbw 700 vmoveto 40 40 rlineto 20 hlineto closepath endchar",
          "Aacute", "30 600 hsbw 70 150 60 65 194 seac");

  @ParameterizedTest
  @ValueSource(strings = {"A", "B", "hinted", "flexed", "Aacute"})
  void aGlyphKeepsItsOutlineAndWidth(String name) throws IOException {
    byte[] program = Type1Programs.of("dup 65 /A put", GLYPHS);
    int cut = new String(program, ISO_8859_1).indexOf("eexec\n") + 6;
    Type1Font before =
        Type1Font.createWithSegments(
            Arrays.copyOf(program, cut), Arrays.copyOfRange(program, cut, program.length));

    CFFType1Font after = compact(program);

    assertThat(drawnPoints(after.getPath(name)))
        .isNotEmpty()
        .isEqualTo(drawnPoints(before.getPath(name)));
    assertThat(after.getWidth(name)).isEqualTo(before.getWidth(name));
  }

  @Test
  void theEncodingAndTheMatrixStay() throws IOException {
    CFFType1Font font =
        compact(Type1Programs.of("dup 1 /B put dup 2 /hinted put dup 9 /B put", GLYPHS));

    assertThat(Stream.of(1, 2, 9, 65).map(font.getEncoding()::getName))
        .containsExactly("B", "hinted", "B", ".notdef");
    assertThat(font.getFontMatrix().stream().map(Number::floatValue))
        .containsExactly(0.001f, 0f, 0.000125f, 0.001f, 0f, 0f);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 500 hsbw 5 callsubr",
        "0 500 hsbw 1 0 div",
        "0 500 hsbw 0 14 callothersubr",
        "rlineto"
      })
  void aGlyphThatIsNotUnderstoodStopsTheWholeFont(String glyph) {
    assertThatThrownBy(
            () -> CompactFont.ofType1(Type1Programs.of("dup 65 /A put", Map.of("A", glyph))))
        .isInstanceOf(UnreadableFontException.class)
        .hasMessageContaining("glyph");
  }

  private static CFFType1Font compact(byte[] program) throws IOException {
    return (CFFType1Font)
        new CFFParser().parse(new RandomAccessReadBuffer(CompactFont.ofType1(program))).get(0);
  }

  private static List<String> drawnPoints(GeneralPath path) {
    List<String> points = new ArrayList<>();
    for (PathIterator steps = path.getPathIterator(null); !steps.isDone(); steps.next()) {
      float[] step = new float[6];
      int kind = steps.currentSegment(step);
      if (kind == PathIterator.SEG_LINETO || kind == PathIterator.SEG_CUBICTO) {
        // FontBox reads fractions in 65,535ths.
        points.add(
            IntStream.range(0, 6).mapToObj(at -> Math.round(step[at] * 1000)).toList().toString());
      }
    }
    return points;
  }
}
