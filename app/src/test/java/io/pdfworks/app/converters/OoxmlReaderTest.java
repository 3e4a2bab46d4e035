package io.pdfworks.app.converters;

import static io.pdfworks.app.Tools.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.app.Tools;
import io.pdfworks.app.Tools.Made;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.apache.poi.xslf.usermodel.SlideLayout;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.junit.jupiter.api.Test;

class OoxmlReaderTest {
  @Test
  void aWordFileKeepsItsHeadingsEmphasisLinksAndTables() throws Exception {
    XWPFDocument file = new XWPFDocument();
    XWPFParagraph heading = file.createParagraph();
    heading.getCTPPr().addNewOutlineLvl().setVal(BigInteger.ONE);
    heading.createRun().setText("Ports");
    XWPFParagraph text = file.createParagraph();
    XWPFRun bold = text.createRun();
    bold.setText("See ");
    bold.setBold(true);
    text.createHyperlinkRun("https://example.com/").setText("the map");
    XWPFTable table = file.createTable(2, 2);
    IntStream.range(0, 4).forEach(at -> table.getRow(at / 2).getCell(at % 2).setText("c|" + at));

    assertThat(run("to-markdown", "a.docx", Tools.saved(file), "{}").string())
        .isEqualTo(
            """
            ## Ports

            **See** [the map](https://example.com/)

            | c\\|0 | c\\|1 |
            | --- | --- |
            | c\\|2 | c\\|3 |
            """);
  }

  @Test
  void aSheetShowsItsValuesAsFormattedEvenWhereNoneWasSaved() throws Exception {
    XSSFWorkbook file = new XSSFWorkbook();
    XSSFSheet sheet = file.createSheet("Dues");
    sheet.createRow(0).createCell(0).setCellValue("Share");
    sheet.getRow(0).createCell(1).setCellValue("Twice");
    sheet.createRow(1).createCell(0).setCellValue(0.25);
    sheet.getRow(1).createCell(1).setCellFormula("A2*2");
    XSSFCellStyle percent = file.createCellStyle();
    percent.setDataFormat(file.createDataFormat().getFormat("0%"));
    sheet.getRow(1).getCell(0).setCellStyle(percent);

    assertThat(run("to-markdown", "a.xlsx", Tools.saved(file), "{}").string())
        .isEqualTo("# Dues\n\n| Share | Twice |\n| --- | --- |\n| 25% | 0.5 |\n");
  }

  @Test
  void noSegmentReachesFromOneSlideIntoTheNext() throws Exception {
    XMLSlideShow file = new XMLSlideShow();
    XSLFSlide first =
        file.createSlide(
            file.getSlideMasters().getFirst().getLayout(SlideLayout.TITLE_AND_CONTENT));
    first.getPlaceholder(0).setText("Tides");
    first.getPlaceholder(1).setText("Twice a day");
    file.createSlide().createTextBox().setText("No title here");

    Made made = run("segment", "talk.pptx", Tools.saved(file), "{}");

    assertThat(made.string().replace('"', '\''))
        .contains(
            "'page':1,'pageEnd':1,'group':'Tides','title':'Tides','body':'# Tides\\n\\n- Twice a day'",
            "'page':2,'pageEnd':2,'group':''",
            "'body':'No title here'");
  }
}
