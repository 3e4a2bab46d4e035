package io.pdfworks.engine.tools.optimize;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.font.Type1Programs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDTrueTypeFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompressFontsTest {
  private static final byte[] NOTO = new PackagedHost().resource("fonts/NotoSans-Regular.ttf");
  private static final String LOSSLESS = "{'level': 'lossless'}";
  private static final String WORDS = "Café€ü";

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWholeFontIsCutDownAndThePageLooksAndReadsTheSame(boolean composite) throws IOException {
    byte[] pdf = set(composite, (_, _) -> {});

    Answer answer = Run.tool("compress", LOSSLESS, pdf);

    assertThat(answer.bytes.length).isLessThan(pdf.length / 15);
    assertThat(answer.pages()).containsExactly(WORDS);
    assertThat(Pages.difference(pdf, answer.bytes)).isZero();
    assertThat(fontOf(answer).getName()).matches("[A-Z]{6}\\+Noto.*");
    assertThat(programOf(answer).getTableMap()).doesNotContainKeys("GSUB", "GPOS", "name");
  }

  @Test
  void aFontThatAFormUsesKeepsEveryGlyph() throws IOException {
    byte[] pdf =
        set(
            false,
            (document, font) -> {
              PDAcroForm form = new PDAcroForm(document);
              form.setDefaultResources(new PDResources());
              form.getDefaultResources().add(font);
              document.getDocumentCatalog().setAcroForm(form);
            });

    TrueTypeFont program = programOf(Run.tool("compress", "", pdf));

    assertThat(program.getPath("Z").getBounds().isEmpty()).isFalse();
  }

  @Test
  void aFontThatUnreadableContentCouldUseKeepsEveryGlyph() throws IOException {
    byte[] pdf =
        set(
            false,
            (document, _) -> {
              try (OutputStream out =
                  ((COSStream) document.getPage(0).getCOSObject().getDictionaryObject("Contents"))
                      .createOutputStream()) {
                out.write(Pdf.bytes("BT /F1 9 Tf (a) Tj (Z Tj ET"));
              }
            });

    assertThat(programOf(Run.tool("compress", "", pdf)).getPath("Z").getBounds().isEmpty())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "lossless, Sample, true",
    "balanced, Sample, false",
    "strong, PMingLiU, true",
    "balanced, DFKai-SB, true"
  })
  void hintingGoesUnlessTheLevelOrTheFontNeedsIt(String level, String name, boolean hinted)
      throws IOException {
    byte[] pdf = set(true, (_, font) -> font.getCOSObject().setName("BaseFont", name));

    Answer answer = Run.tool("compress", "{'level': '" + level + "'}", pdf);

    assertThat(programOf(answer).getTableMap().containsKey("prep")).isEqualTo(hinted);
    assertThat(Pages.difference(pdf, answer.bytes)).isZero();
  }

  @Test
  void aFontThatTwoJoinedFilesBothEmbedIsKeptOnce() throws IOException {
    byte[] pdf = set(true, (_, _) -> {});

    Answer answer = Run.tool("compress", LOSSLESS, Run.tool("merge", "", pdf, pdf).bytes);

    assertThat(answer.at("Pages/Kids/0/Resources/Font/F1"))
        .isNotNull()
        .isSameAs(answer.at("Pages/Kids/1/Resources/Font/F1"));
  }

  @Test
  void aType1FontBecomesACompactOne() throws IOException {
    byte[] program =
        Type1Programs.of(
            "dup 112 /p put",
            Map.of("p", "0 600 hsbw 0 hmoveto 500 hlineto 700 vlineto closepath endchar"));
    String text = new String(program, ISO_8859_1);
    int clear = text.indexOf("eexec\n") + 6;
    Pdf pdf =
        Pdf.of("p", 1)
            .content(1, "BT /F1 60 Tf 20 20 Td (p) Tj ET")
            .object(
                3,
                "<</Type/Font/Subtype/Type1/BaseFont/Sample/FontDescriptor<</Flags 4/FontName/Sample/FontFile 1000 0 R>>>>")
            .stream(1000, "/Length1 " + clear + "/Length2 " + (program.length - clear), text);

    Answer answer = Run.tool("compress", LOSSLESS, pdf);

    assertThat(answer.textAt("Pages/Kids/0/Resources/Font/F1/FontDescriptor/FontFile3/Subtype"))
        .isEqualTo("Type1C");
    assertThat(Pages.difference(pdf.bytes(), answer.bytes)).isZero();
    assertThat(Pages.difference(pdf.content(1, "").bytes(), answer.bytes)).isGreaterThan(10);
  }

  private interface Change {
    void apply(PDDocument document, PDFont font) throws IOException;
  }

  /** A page of words in the whole of Noto Sans. */
  private static byte[] set(boolean composite, Change change) {
    return Pdf.of("", 1)
        .page(1, "/Resources<<>>")
        .resaved(document -> {
          InputStream program = new ByteArrayInputStream(NOTO);
          PDFont font =
              composite
                  ? PDType0Font.load(document, program, false)
                  : PDTrueTypeFont.load(document, program, WinAnsiEncoding.INSTANCE);
          try (PDPageContentStream content =
              new PDPageContentStream(document, document.getPage(0))) {
            content.beginText();
            content.setFont(font, 40);
            content.newLineAtOffset(10, 30);
            content.showText(WORDS);
            content.endText();
          }
          change.apply(document, font);
        });
  }

  private static PDFont fontOf(Answer answer) throws IOException {
    return answer.document().getPage(0).getResources().getFont(COSName.getPDFName("F1"));
  }

  private static TrueTypeFont programOf(Answer answer) throws IOException {
    return new TTFParser(true)
        .parse(
            new RandomAccessReadBuffer(
                fontOf(answer).getFontDescriptor().getFontFile2().toByteArray()));
  }
}
