package io.pdfworks.engine.redact.fonts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.font.CompactFont;
import io.pdfworks.engine.font.Type1Programs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.font.PDCIDFontType2;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDTrueTypeFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.font.PDType1CFont;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontPrunerTest {
  private static final byte[] NOTO = new PackagedHost().resource("fonts/NotoSans-Regular.ttf");
  private static final String BOX =
      "0 600 hsbw 10 hmoveto 300 hlineto 400 vlineto closepath endchar";
  private static final String TO_UNICODE =
      "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <41> <5a> <0041> endbfrange";

  private byte[] lost;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTrueTypeFontKeepsOnlyWhatIsStillShown(boolean composite) throws IOException {
    Pruning pruning = new Pruning(inNoto(composite, false), lost);

    pruning.assertCleanAndUnchanged();
    assertThat(pruning.dropped).isEqualTo(2);
    assertThat(pruning.answer.pages()).containsExactly("Café");
    assertThat(fontOf(pruning, "F1").getName()).matches("[A-Z]{6}\\+NotoSans.*");
    // The missing glyph, four letters, and the e and the accent that one is made of.
    assertThat(outlinesIn(fontOf(pruning, "F1"))).isEqualTo(7);
  }

  @Test
  void lettersThatWereNeverShownGoTooSoThatGapsSpellNothing() throws IOException {
    PDFont font = fontOf(new Pruning(inNoto(true, false), lost), "F1");

    assertThat(IntStream.range(0, 4000).mapToObj(font::toUnicode).filter(Objects::nonNull))
        .containsExactlyInAnyOrder(" ", "C", "a", "f", "é");
    assertThat(((PDType0Font) font).hasExplicitWidth(lost[1])).isFalse();
  }

  @Test
  void aFontThatAFieldTypesWithStaysWholeAndIsCounted() throws IOException {
    Pruning pruning = new Pruning(inNoto(true, true), lost);

    assertThat(pruning.dropped).isZero();
    assertThat(pruning.after).isEqualTo(new FontScan(List.of(), 1));
    assertThat(outlinesIn(fontOf(pruning, "F1"))).isGreaterThan(1000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPostScriptFontLosesOutlinesAndNamesButNotThePartsOfAnAccentedLetter(boolean compact)
      throws IOException {
    Pdf pdf = inPostScript(compact).content(1, "BT /F1 50 Tf 20 20 Td (\\001) Tj ET");

    Pruning pruning = new Pruning(pdf.bytes(), new byte[] {2, 'Z'});

    pruning.assertCleanAndUnchanged();
    PDType1CFont font = (PDType1CFont) fontOf(pruning, "F1");
    assertThat(font.getCFFType1Font().getNumCharStrings()).isEqualTo(4);
    assertThat(font.getFontDescriptor().getCharSet().split("/", -1))
        .containsExactlyInAnyOrder("", "A", "Aacute", "acute");
    assertThat(pruning.answer.everything()).doesNotContain("secretname", "005A", "777");
  }

  @Test
  void aProgramAndAToUnicodeThatTwoFontsShareServeBoth() throws IOException {
    Pdf pdf =
        inPostScript(true)
            .object(
                4,
                "<</Type/Font/Subtype/Type1/BaseFont/Other/FontDescriptor 20 0 R/ToUnicode 22 0 R/Encoding/WinAnsiEncoding/FirstChar 90/LastChar 90/Widths[600]>>")
            .page(1, "/Resources<</Font<</F1 3 0 R/F2 4 0 R>>>>")
            .content(1, "BT /F1 50 Tf 20 20 Td (A) Tj /F2 50 Tf (Z) Tj ET");

    Pruning pruning = new Pruning(pdf.bytes(), new byte[] {2});

    pruning.assertCleanAndUnchanged();
    assertThat(pruning.answer.pages()).containsExactly("AZ");
    assertThat(pruning.answer.everything()).doesNotContain("secretname");
  }

  @Test
  void aType3FontLosesItsProceduresAndWhatOnlyTheyDrew() throws IOException {
    Pdf pdf =
        Pdf.of("p", 1)
            .object(
                3,
                "<</Type/Font/Subtype/Type3/FontBBox[0 0 1 1]/FontMatrix[1 0 0 1 0 0]/FirstChar 1/LastChar 2/Widths[1 1]"
                    + "/Encoding<</Differences[1/m/secretname]>>/CharProcs<</m 20 0 R/secretname 21 0 R>>/Resources<</XObject<</X 22 0 R>>>>>>")
            .stream(20, "", "1 0 d0 0 0 1 1 re f")
            .stream(21, "", "1 0 d0 /X Do")
            .stream(22, "/Subtype/Form/BBox[0 0 1 1]", "0 0 .123 1 re f")
            .content(1, "BT /F1 50 Tf 20 20 Td (\\001) Tj ET");

    Pruning pruning = new Pruning(pdf.bytes(), new byte[] {2});

    pruning.assertCleanAndUnchanged();
    assertThat(pruning.answer.everything()).doesNotContain("secretname", ".123");
  }

  @Test
  void aProgramThatCannotBeReadStaysAndIsCounted() throws IOException {
    Pdf pdf =
        inPostScript(true).stream(21, "/Subtype/Type1C", "no font")
            .content(1, "BT /F1 9 Tf (A) Tj ET");

    Pruning pruning = new Pruning(pdf.bytes(), new byte[] {'Z'});

    assertThat(pruning.after).isEqualTo(new FontScan(List.of(), 1));
    assertThat(pruning.answer.everything()).contains("no font").doesNotContain("005A");
  }

  @Test
  void aDamagedProgramNeverStopsTheRun() throws IOException {
    Random random = new Random(7);
    byte[] whole = CompactFont.ofType1(type1());
    for (int round = 0; round < 60; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      Pdf pdf =
          inPostScript(true).stream(21, "/Subtype/Type1C", new String(damaged, ISO_8859_1))
              .content(1, "BT /F1 9 Tf (A\\001) Tj ET");

      assertThat(new Pruning(pdf.bytes(), new byte[] {'Z'}).after.survivors())
          .as("round %d", round)
          .isEmpty();
    }
  }

  /** A page that says "Café" in all of Noto Sans, and has lost "Zqa". */
  private byte[] inNoto(boolean composite, boolean isTypedWith) {
    return Pdf.of("p", 1)
        .resaved(document -> {
          InputStream program = new ByteArrayInputStream(NOTO);
          PDFont font =
              composite
                  ? PDType0Font.load(document, program, false)
                  : PDTrueTypeFont.load(document, program, WinAnsiEncoding.INSTANCE);
          lost = font.encode("Zqa");
          PDResources resources = new PDResources();
          document.getPage(0).setResources(resources);
          try (PDPageContentStream content =
              new PDPageContentStream(document, document.getPage(0))) {
            content.beginText();
            content.setFont(font, 40);
            content.newLineAtOffset(20, 20);
            content.showText("Café");
            content.endText();
          }
          if (isTypedWith) {
            PDAcroForm form = new PDAcroForm(document);
            form.setDefaultResources(resources);
            form.setDefaultAppearance("/F1 9 Tf");
            document.getDocumentCatalog().setAcroForm(form);
          }
        });
  }

  private static byte[] type1() {
    return Type1Programs.of(
        "dup 65 /A put dup 90 /Z put",
        Map.of(
            "A",
            BOX,
            "Z",
            BOX,
            "acute",
            BOX,
            "secretname",
            BOX,
            "Aacute",
            "0 600 hsbw 0 150 300 65 194 seac"));
  }

  private static Pdf inPostScript(boolean compact) {
    byte[] type1 = type1();
    int clear = new String(type1, ISO_8859_1).indexOf("eexec\n") + 6;
    return Pdf.of("p", 1)
        .object(
            3,
            "<</Type/Font/Subtype/Type1/BaseFont/Sample/FontDescriptor 20 0 R/ToUnicode 22 0 R"
                + "/Encoding<</Differences[1/Aacute/secretname]>>/FirstChar 1/LastChar 90/Widths[600 777"
                + " 600".repeat(88)
                + "]>>")
        .object(
            20,
            "<</Flags 4/FontName/Sample/CharSet(/A/Z/secretname)/FontFile"
                + (compact ? "3" : "")
                + " 21 0 R>>")
        .stream(
            21,
            compact
                ? "/Subtype/Type1C"
                : "/Length1 " + clear + "/Length2 " + (type1.length - clear),
            new String(compact ? CompactFont.ofType1(type1) : type1, ISO_8859_1))
        .stream(22, "", TO_UNICODE);
  }

  private static PDFont fontOf(Pruning pruning, String name) throws IOException {
    return pruning.answer.document().getPage(0).getResources().getFont(COSName.getPDFName(name));
  }

  private static int outlinesIn(PDFont font) throws IOException {
    TrueTypeFont program =
        font instanceof PDType0Font composite
            ? ((PDCIDFontType2) composite.getDescendantFont()).getTrueTypeFont()
            : ((PDTrueTypeFont) font).getTrueTypeFont();
    long[] offsets = program.getIndexToLocation().getOffsets();
    return (int)
        IntStream.range(1, offsets.length)
            .filter(glyph -> offsets[glyph] > offsets[glyph - 1])
            .count();
  }
}
