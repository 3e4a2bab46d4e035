package io.pdfworks.app.converters;

import static io.pdfworks.app.Tools.run;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.app.Tools;
import io.pdfworks.app.Tools.Made;
import io.pdfworks.converters.ocr.Tesseract;
import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.platform.Conversion;
import io.pdfworks.platform.Features;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OcrTest {
  private static final List<String> LINES =
      List.of(
          "The harbour was dredged in the spring",
          "and the larger ships have been able",
          "to come in on every tide since then",
          "while the pilots wait for their lights");
  private static final String TEXT = String.join(" ", LINES);

  /** A pixel is a third of a point. */
  private static final int SIDE = 1200;

  @Test
  void wordsLieOnThePrintAndTheRestOfTheFileIsKept() throws Exception {
    byte[] scan = scan(sheet(0, "Liberation Serif", LINES), "");

    Made made = run("ocr", "scan.pdf", scan, "{}");

    assertThat(made.text()).isEqualTo(TEXT);
    assertThat(made.text("-x", "45", "-y", "135", "-W", "25", "-H", "20")).isEqualTo("The");
    JsonObject word =
        Json.parse(artifact(made, "ocr-words")).asObject().get("words").asArray().get(0).asObject();
    assertThat(word.getString("text", "") + word.getInt("page", 0)).isEqualTo("The1");
    assertThat(word.getDouble("x", 0)).isBetween(48.0, 52.0);
    assertThat(word.getDouble("y", 0)).isBetween(245.0, 252.0);
    assertThat(word.getDouble("confidence", 0)).isGreaterThan(80);
    assertThat(artifact(made, "ocr-text")).startsWith(LINES.get(0) + "\n");
    assertThat(jpegIn(made.bytes())).isEqualTo(jpegIn(scan));
    assertThat(made.pdf().getDocumentCatalog().getDocumentOutline().getFirstChild().getTitle())
        .isEqualTo("Harbour");
    assertThat(made.pdf().getPage(0).getAnnotations()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"3, 0", "90, 270", "178, 180"})
  void aPictureIsReadAndTurnedUprightHoweverItLay(int degrees, int rotation) throws Exception {
    Made made =
        run(
            "ocr",
            "photo.png",
            Tools.png(sheet(degrees, "Liberation Serif", LINES)),
            "{'deskew':true}");

    assertThat(made.text()).isEqualTo(TEXT);
    assertThat(made.pdf().getPage(0).getRotation()).isEqualTo(rotation);
  }

  @Test
  void wordsStayWholeOnAPageThatIsLeftAskew() throws Exception {
    List<String> lines =
        List.of("Inspection of registered warehouses", "continues throughout the afternoon");

    Made made = run("ocr", "photo.png", Tools.png(sheet(1, "Liberation Serif", lines)), "{}");

    assertThat(made.text()).isEqualTo(String.join(" ", lines));
  }

  @Test
  void aStampDoesNotPassForTextButAnEarlierRecognitionDoes() throws Exception {
    Made first =
        run("ocr", "scan.pdf", scan(sheet(0, "Liberation Serif", LINES), "ACME-000017"), "{}");
    Made again = run("ocr", "scan.pdf", first.bytes(), "{}");
    Made redone = run("ocr", "scan.pdf", first.bytes(), "{'mode':'redo'}");

    assertThat(List.of(first.text(), again.text(), redone.text()))
        .containsOnly(TEXT + " ACME-000017");
    assertThat(again.warnings()).contains("pages_skipped");
    assertThat(redone.warnings()).isEmpty();
  }

  @Test
  void chineseHasNoSpaces() throws Exception {
    List<String> lines = List.of("我们今天在北京开会", "明天回到上海工作");

    Made made =
        run(
            "ocr",
            "a.png",
            Tools.png(sheet(0, "Noto Sans CJK SC", lines)),
            "{'languages':['chi_sim']}");

    assertThat(made.text()).isEqualTo(String.join(" ", lines));
  }

  @Test
  void aMissingLanguageNamesItsPackage() {
    assertThatThrownBy(
            () -> run("ocr", "a.pdf", scan(sheet(0, "Serif", LINES), ""), "{'languages':['chr']}"))
        .hasMessageContainingAll("tesseract-ocr-chr", "Installed:", "eng");
  }

  @Test
  void aPageThatTakesTooLongIsAWarning() throws Exception {
    Tesseract hasty =
        new Tesseract(
            Tools.bean(Sandboxes.class),
            Tools.settings(Map.of(Conversion.OCR_PAGE_TIME_LIMIT, "1ms")),
            Tools.bean(Features.class));

    Made made = run("ocr", "a.pdf", scan(sheet(0, "Serif", LINES), ""), "{}", hasty);

    assertThat(made.warnings()).contains("page_timed_out");
    assertThat(made.pdf().getNumberOfPages()).isEqualTo(1);
  }

  @Test
  void markdownCanHaveTheTextOfScansAndOfPictures() throws Exception {
    BufferedImage sheet = sheet(0, "Liberation Serif", LINES);
    String page =
        "<p>Above</p><img src='data:image/png;base64,"
            + Base64.getEncoder().encodeToString(Tools.png(sheet))
            + "'>";

    assertThat(run("to-markdown", "a.pdf", scan(sheet, ""), "{'ocr':true}").string())
        .isEqualTo(TEXT + "\n");
    assertThat(run("to-markdown", "a.html", page, "{'processImages':true}").string())
        .startsWith("Above\n\n" + LINES.get(0));
  }

  /** Its first word starts at 50 points from the left, on a line 150 from the top. */
  private static BufferedImage sheet(int degrees, String font, List<String> lines) {
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = image.createGraphics();
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.rotate(Math.toRadians(degrees), SIDE / 2.0, SIDE / 2.0);
    pen.setColor(Color.BLACK);
    pen.setFont(new Font(font, Font.PLAIN, 42));
    for (int at = 0; at < lines.size(); at++) {
      pen.drawString(lines.get(at), 150, 450 + 56 * at);
    }
    return image;
  }

  private static byte[] scan(BufferedImage sheet, String stamp) throws IOException {
    try (PDDocument file = new PDDocument()) {
      PDPage page = new PDPage(new PDRectangle(400, 400));
      file.addPage(page);
      try (PDPageContentStream content = new PDPageContentStream(file, page)) {
        content.drawImage(JPEGFactory.createFromImage(file, sheet), 0, 0, 400, 400);
        content.beginText();
        content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 9);
        content.newLineAtOffset(320, 12);
        content.showText(stamp);
        content.endText();
      }
      page.setAnnotations(List.of(new PDAnnotationLink()));
      PDOutlineItem bookmark = new PDOutlineItem();
      bookmark.setTitle("Harbour");
      bookmark.setDestination(page);
      file.getDocumentCatalog().setDocumentOutline(new PDDocumentOutline());
      file.getDocumentCatalog().getDocumentOutline().addLast(bookmark);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      file.save(out);
      return out.toByteArray();
    }
  }

  private static String jpegIn(byte[] pdf) {
    String all = new String(pdf, ISO_8859_1);
    int start = all.indexOf("\u00ff\u00d8\u00ff");
    return all.substring(start, all.indexOf("\u00ff\u00d9", start));
  }

  private static String artifact(Made made, String kind) {
    return made.result().artifacts().stream()
        .filter(one -> one.kind().equals(kind))
        .map(one -> new String(one.content(), UTF_8))
        .findFirst()
        .orElseThrow();
  }
}
