package io.pdfworks.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.text.embedding.Typeface;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.PDCIDFontType2;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;

class EmbeddingTest {
  private static final Host HOST = new PackagedHost();

  @ParameterizedTest
  @CsvFileSource(resources = "shaping/harfbuzz.tsv", delimiter = '\t')
  void thePageLooksAsHarfBuzzWouldHaveIt(String family, String script, String text, String glyphs)
      throws IOException {
    int[] page = Sheet.of(text).pixels();

    int[] expected = draw(family, glyphs, page.length / (3 * Sheet.MARGIN));

    assertThat(
            IntStream.range(0, page.length)
                .filter(i -> Math.abs(page[i] - expected[i]) > 128)
                .count())
        .as(script)
        .isZero();
    assertThat(ink(page)).isPositive();
  }

  @Test
  void theFontsAreWhatPdfAAsksFor() throws IOException {
    List<PDType0Font> fonts = Sheet.of("AVATAR é q\u0323 لَا कीर्ति น้ำ 机密", true).fonts();

    assertThat(fonts).hasSize(5);
    for (PDType0Font font : fonts) {
      PDCIDFontType2 cids = (PDCIDFontType2) font.getDescendantFont();
      int count = cids.getTrueTypeFont().getNumberOfGlyphs();
      byte[] cidSet = font.getFontDescriptor().getCIDSet().toByteArray();
      assertThat(font.getName()).matches("[A-Z]{6}\\+NotoSans\\w*-Bold");
      assertThat(cids.getCOSObject().getCOSName(COSName.CID_TO_GID_MAP))
          .isEqualTo(COSName.IDENTITY);
      assertThat(BitSet.valueOf(cidSet).cardinality()).isEqualTo(count);
      assertThat(font.hasExplicitWidth(1)).isTrue();
      for (int code = 1; font.hasExplicitWidth(code); code++) {
        assertThat(font.getWidth(code)).isEqualTo(font.getWidthFromFont(code));
        assertThat(font.toUnicode(code)).isNotEmpty();
      }
    }
  }

  @Test
  void boldChineseIsTheRegularWithMoreInkAllRound() throws IOException {
    int[] regular = Sheet.of("机密文件", false).pixels();
    int[] bold = Sheet.of("机密文件", true).pixels();

    assertThat(ink(bold) / (double) ink(regular)).isBetween(1.25, 1.6);
    assertThat(
            IntStream.range(0, bold.length).filter(i -> regular[i] < 64 && bold[i] > 128).count())
        .isZero();
  }

  @Test
  void aFontThatRunsOutOfCodesIsFollowedByAnother() throws IOException {
    Typesetter typesetter = new Typesetter(HOST);
    for (char letter = 'a'; letter <= 'p'; letter++) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < 2000; i++) {
        text.append(letter).appendCodePoint(0x300 + i % 64).appendCodePoint(0x300 + i / 64);
      }
      typesetter.set(text.toString(), false, "text");
    }

    Sheet sheet = Sheet.of(typesetter, typesetter.set("last", false, "text"));

    assertThat(sheet.fonts()).hasSize(2);
    assertThat(sheet.text()).isEqualTo("last");
  }

  /** The choice of a family looks only at its regular font. */
  @ParameterizedTest
  @EnumSource(Family.class)
  void everyFontHasTheCharactersPromised(Family family) {
    FontLibrary library = new FontLibrary(HOST);
    for (int style = 0; style < 4; style++) {
      Typeface typeface = library.typeface(family, style % 2 == 1, style >= 2);
      IntStream missing =
          IntStream.range(0, 0x33000)
              .filter(library.coverage(family))
              .filter(c -> typeface.face().glyphOf(c) == 0);

      assertThat(missing).isEmpty();
    }
  }

  /** Fills the outlines of the font as it was before subsetting. */
  private static int[] draw(String family, String glyphs, int width) throws IOException {
    TrueTypeFont font = original(family + "-Regular");
    BufferedImage image = new BufferedImage(width, 3 * Sheet.MARGIN, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D graphics = image.createGraphics();
    graphics.fillRect(0, 0, width, image.getHeight());
    graphics.setColor(Color.BLACK);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.translate(Sheet.MARGIN, 2 * Sheet.MARGIN);
    graphics.scale(Sheet.FONT_SIZE / 1000.0, Sheet.FONT_SIZE / -1000.0);
    int[] numbers = Arrays.stream(glyphs.split("[@, =]+")).mapToInt(Integer::parseInt).toArray();
    for (int i = 0; i + 2 < numbers.length; i += 3) {
      AffineTransform origin = AffineTransform.getTranslateInstance(numbers[i + 1], numbers[i + 2]);
      graphics.fill(font.getGlyph().getGlyph(numbers[i]).getPath().createTransformedShape(origin));
    }
    return image.getRaster().getPixels(0, 0, width, image.getHeight(), (int[]) null);
  }

  private static TrueTypeFont original(String name) throws IOException {
    return new TTFParser()
        .parse(new RandomAccessReadBuffer(HOST.resource("fonts/" + name + ".ttf")));
  }

  private static long ink(int[] pixels) {
    return Arrays.stream(pixels).filter(pixel -> pixel < 128).count();
  }
}
