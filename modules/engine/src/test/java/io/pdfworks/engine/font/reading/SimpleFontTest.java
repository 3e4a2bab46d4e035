package io.pdfworks.engine.font.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.font.CompactFont;
import io.pdfworks.engine.font.Type1Programs;
import io.pdfworks.engine.resources.Snapshots;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimpleFontTest {
  @ParameterizedTest
  @EnumSource(Standard14Fonts.FontName.class)
  void aStandardFontReadsAndMeasuresAsInPdfBox(Standard14Fonts.FontName name) throws IOException {
    PDType1Font judge = new PDType1Font(name);
    String encoding =
        judge.getCOSObject().containsKey(COSName.ENCODING) ? "/Encoding/WinAnsiEncoding" : "";
    PdfFont font = new Sample("/Subtype/Type1/BaseFont/" + name.getName() + encoding).font;

    for (int code : judge.getEncoding().getCodeToNameMap().keySet()) {
      Letter letter = font.letterAt(new byte[] {(byte) code}, 0);
      String text = judge.toUnicode(code);
      assertThat(Math.round(1000 * letter.width()))
          .as("width of %d", code)
          .isEqualTo(Math.round(judge.getWidth(code)));
      if (text != null && !Meaning.isPrivate(text.charAt(0))) {
        assertThat(Normalizer.normalize(letter.text(), Normalizer.Form.NFC))
            .as("text of %d", code)
            .isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFC));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "ArialMT 556",
        "Arial,Bold 611",
        "TimesNewRomanPS-BoldMT 556",
        "Times#20New#20Roman 500",
        "CourierNew 600"
      })
  void theUsualOtherNamesOfStandardFontsHaveTheirWidths(String name, long width) {
    assertThat(new Sample("/Subtype/TrueType/BaseFont/" + name).widths("62"))
        .containsExactly(width);
  }

  @Test
  void aCodeOutsideTheListHasTheMissingWidth() {
    Sample sample =
        new Sample(
            "/FirstChar 65/LastChar 66/Widths[500 600.4 700]/FontDescriptor<</MissingWidth 250>>");

    assertThat(sample.widths("40 41 42 43")).containsExactly(250L, 500L, 600L, 250L);
  }

  @Test
  void latinTextWithWidthsNeedsNoResource() {
    Sample sample =
        new Sample(
            "/FirstChar 1/Widths[500]/Encoding<</BaseEncoding/MacRomanEncoding/Differences[1/ffi/Euro]>>");

    assertThat(sample.text("41 8e 01 02")).isEqualTo("Aéﬃ€");
    assertThat(sample.fetched).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "uni20AC, €",
    "uni00660069, fi",
    "u1F600, 😀",
    "f_f_i, ffi",
    "a.sc, a",
    "T_h.alt, Th",
    "afii10017, А",
    "Asmall, a",
    "sevenoldstyle, 7",
    "uniD800, ?",
    "apple, ?"
  })
  void aGlyphNameIsReadByAdobesRules(String name, String text) {
    assertThat(new Sample("/Encoding<</Differences[1/" + name + "]>>").text("01")).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "1/C72/C105, 0102",
    "1/G48/G69, 0102",
    "1/g0048/g0069, 0102",
    "72/a72 105/a105, 4869",
    "72/g3 105/g4, 4869"
  })
  void numberedNamesAreAGuessAtWhatViewersCopy(String differences, String shown) {
    Sample sample = new Sample("/Encoding<</Differences[" + differences + "]>>");

    assertThat(sample.text(shown)).isEqualTo("Hi");
    assertThat(sample.letters(shown)).allMatch(Letter::guessed);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEmbeddedProgramBringsItsOwnEncoding(boolean compact) {
    byte[] type1 =
        Type1Programs.of(
            "dup 1 /Z put\ndup 8#101 /fi put",
            Map.of("Z", "0 500 hsbw endchar", "fi", "0 500 hsbw endchar"));
    Sample sample =
        new Sample(
            "/Subtype/Type1/FontDescriptor<</Flags 4/FontFile" + (compact ? "3" : "") + " 20 0 R>>",
            Sample.stream(compact ? CompactFont.ofType1(type1) : type1));

    assertThat(sample.text("01 41")).isEqualTo("Zﬁ");
    assertThat(sample.letters("01 41")).noneMatch(Letter::guessed);
  }

  @Test
  void toUnicodeComesFirstUnlessItGivesNothingUsable() {
    Sample sample =
        new Sample(
            "/Encoding/WinAnsiEncoding/ToUnicode 20 0 R",
            "beginbfchar <41> <005A> <42> <0000> <43> <E001> <44> <0009> endbfchar");

    assertThat(sample.text("41 42 43 44 45")).isEqualTo("ZBC E");
  }

  @Test
  void theBulletOfOfficeIsABullet() {
    assertThat(
            new Sample(
                    "/BaseFont/ABCDEF+SymbolMT/ToUnicode 20 0 R",
                    "beginbfchar <01> <F0B7> endbfchar")
                .text("01"))
        .isEqualTo("•");
  }

  @Test
  void aMissingFontIsHelvetica() {
    Letter letter =
        new Fonts(new PackagedHost(), Snapshots.PROGRESS).of(null).letterAt(new byte[] {'W'}, 0);

    assertThat(letter).isEqualTo(new Letter('W', 1, "W", false, 0.944, 0, 0, 0));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0.8, -0.2", "2400, 900, 1, -0.3", "-750, -10, 0.75, -0.15"})
  void ascentAndDescentAreSaneWhateverIsStated(
      int above, int below, double ascent, double descent) {
    PdfFont font =
        new Sample("/FontDescriptor<</Ascent " + above + "/Descent " + below + ">>").font;

    assertThat(List.of(font.ascent(), font.descent())).containsExactly(ascent, descent);
  }

  @ParameterizedTest
  @CsvSource({
    "0.001 0 0 0.001, 600, 1, false",
    "1 0 0 1, 60, 100, false",
    "1 0 0 -1, 60, 100, true"
  })
  void aType3FontIsMeasuredByItsGlyphs(String matrix, int width, double em, boolean upsideDown) {
    Sample sample =
        new Sample(
            "/Subtype/Type3/FontBBox[0 0 0 0]/FontMatrix["
                + matrix
                + " 0 0]/Encoding<</Differences[65/A]>>/CharProcs<</A 20 0 R>>",
            width + " 0 0 0 " + width + " " + width * 4 / 3 + " d1");

    assertThat(sample.font.em()).isEqualTo(em);
    assertThat(sample.font.isUpsideDown()).isEqualTo(upsideDown);
    assertThat(sample.widths("41")).containsExactly(Math.round(600 * em));
    assertThat(sample.font.procedure(sample.letters("41").get(0))).isNotNull();
  }
}
