package io.pdfworks.app.converters;

import static io.pdfworks.app.Tools.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.app.Tools;
import io.pdfworks.app.Tools.Made;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFPictureShape;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFTable;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFHyperlink;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Chromium prints one report, and each format must give back what it was made of. */
class ExportTest {
  private static final String TEXT =
      "The harbour was dredged in the spring, and <script> ships have since come in on every tide. "
          .repeat(3)
          .strip();

  private static byte[] report;

  @BeforeAll
  static void print() throws IOException {
    BufferedImage photo = new BufferedImage(120, 80, BufferedImage.TYPE_INT_RGB);
    report =
        Tools.printed(
            """
            <style>td,th{border:1px solid;padding:4px 12px} table{border-collapse:collapse}</style>
            <h1>Harbour report</h1><p>%s</p>
            <ol><li>Dredge</li><li>See <a href="https://example.com/map">the map</a></li></ol>
            <h2>Dues</h2>
            <table><tr><th>Port<th>Code<th>Dues<th>Day
              <tr><td>=1+1<td>007<td>1,234.50<td>2025-03-04<tr><td>Hull<td>12<td>(40.00)<td>2025-12-31</table>
            <p><img alt="The quay" src="data:image/png;base64,%s"></p>
            """
                .formatted(
                    TEXT.replace("<", "&lt;"),
                    Base64.getEncoder().encodeToString(Tools.png(photo))));
  }

  @Test
  void wordGetsStylesFlowingTextAListATableAPictureAndALink() throws Exception {
    Made made = run("pdf-to-word", "report.pdf", report, "{}");

    XWPFDocument file = new XWPFDocument(new ByteArrayInputStream(made.bytes()));
    List<XWPFParagraph> paragraphs = file.getParagraphs();
    assertThat(paragraphs)
        .map(XWPFParagraph::getText)
        .startsWith("Harbour report", TEXT, "Dredge", "See the map", "Dues");
    assertThat(List.of(paragraphs.get(0).getStyle(), paragraphs.get(4).getStyle()))
        .containsExactly("Heading1", "Heading2");
    assertThat(paragraphs.get(3).getNumFmt()).isEqualTo("decimal");
    assertThat(file.getTables().getFirst().getRow(2).getCell(2).getText()).isEqualTo("(40.00)");
    assertThat(file.getTables().getFirst().getRow(0).isRepeatHeader()).isTrue();
    assertThat(file.getAllPictures()).hasSize(1);
    assertThat(file.getHyperlinks())
        .extracting(XWPFHyperlink::getURL)
        .containsExactly("https://example.com/map");
    assertThat(run("office-to-pdf", "a.docx", made.bytes(), "{}").text("-layout"))
        .contains("1. Dredge 2. See the map Dues");
  }

  @Test
  void excelGetsNumbersAndDatesAndNeverAFormula() throws Exception {
    XSSFSheet sheet = sheetOf("{}");
    Iterable<Cell> cells = sheet.getRow(1);

    assertThat(sheet.getSheetName()).isEqualTo("Page 1");
    assertThat(cells)
        .map(Cell::getCellType)
        .containsExactly(CellType.STRING, CellType.STRING, CellType.NUMERIC, CellType.NUMERIC);
    assertThat(cells)
        .map(new DataFormatter(Locale.US)::formatCellValue)
        .containsExactly("=1+1", "007", "1,234.50", "2025-03-04");
    assertThat(sheet.getRow(1).getCell(0).getCellStyle().getQuotePrefixed()).isTrue();
    assertThat(sheet.getRow(2).getCell(2).getNumericCellValue()).isEqualTo(-40);
    assertThat(sheetOf("{'includeText':true}").getRow(1).getCell(0).getStringCellValue())
        .isEqualTo(TEXT);
  }

  @Test
  void aFileWithoutTablesGivesItsTextAndSaysSo() throws Exception {
    Made made = run("pdf-to-excel", "a.pdf", Tools.printed("<p>Only words</p>"), "{}");

    assertThat(made.warnings()).containsExactly("no_tables");
    assertThat(
            new XSSFWorkbook(new ByteArrayInputStream(made.bytes()))
                .getSheetAt(0)
                .getRow(0)
                .getCell(0)
                .getStringCellValue())
        .isEqualTo("Only words");
  }

  @Test
  void powerPointGetsATitleTextATableAndAPicture() throws Exception {
    XMLSlideShow file =
        new XMLSlideShow(
            new ByteArrayInputStream(run("pdf-to-powerpoint", "a.pdf", report, "{}").bytes()));

    XSLFSlide slide = file.getSlides().getFirst();
    assertThat(slide.getTitle()).isEqualTo("Harbour report");
    assertThat(slide.getShapes())
        .hasAtLeastOneElementOfType(XSLFTable.class)
        .hasAtLeastOneElementOfType(XSLFPictureShape.class);
    assertThat(slide.getShapes())
        .anyMatch(shape -> shape instanceof XSLFTextShape box && box.getText().startsWith(TEXT));
  }

  @Test
  void htmlGetsElementsAndItsTextStaysText() throws Exception {
    Document page = Jsoup.parse(run("pdf-to-html", "a.pdf", report, "{}").string());

    assertThat(page.select("script")).isEmpty();
    assertThat(page.select("h1, h2, p, ol > li, th").eachText())
        .containsExactly(
            "Harbour report", TEXT, "Dredge", "See the map", "Dues", "Port", "Code", "Dues", "Day");
    assertThat(page.select("img").attr("alt")).isEqualTo("The quay");
  }

  private static XSSFSheet sheetOf(String options) throws IOException {
    return new XSSFWorkbook(
            new ByteArrayInputStream(run("pdf-to-excel", "a.pdf", report, options).bytes()))
        .getSheetAt(0);
  }
}
