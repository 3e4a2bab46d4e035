package io.pdfworks.app.converters;

import static io.pdfworks.app.Tools.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.app.Tools;
import io.pdfworks.app.Tools.Made;
import io.pdfworks.engine.ToolException;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.junit.jupiter.api.Test;

class OfficeToPdfTest {
  private static final String TOOL = "office-to-pdf";

  @Test
  void headingsBecomeBookmarksLinksWorkAndAMissingFontIsNamed() throws Exception {
    XWPFDocument file = new XWPFDocument();
    XWPFParagraph heading = file.createParagraph();
    heading.getCTPPr().addNewOutlineLvl().setVal(BigInteger.ZERO);
    heading.createRun().setText("Harbour");
    XWPFRun link = file.createParagraph().createHyperlinkRun("https://example.com/tides");
    link.setText("Tides");
    link.setFontFamily("Quillfeather Sans");

    Made made = run(TOOL, "a.docx", Tools.saved(file), "{}");

    assertThat(made.text()).isEqualTo("Harbour Tides");
    assertThat(made.pdf().getDocumentCatalog().getDocumentOutline().getFirstChild().getTitle())
        .isEqualTo("Harbour");
    PDAnnotationLink annotation =
        (PDAnnotationLink) made.pdf().getPage(0).getAnnotations().getFirst();
    assertThat(((PDActionURI) annotation.getAction()).getURI())
        .isEqualTo("https://example.com/tides");
    assertThat(made.said()).contains("“Quillfeather Sans” became");
  }

  @Test
  void aWideSheetFitsThePageAndAHiddenOneIsNamed() throws Exception {
    XSSFWorkbook file = new XSSFWorkbook();
    XSSFRow row = file.createSheet("Wide").createRow(0);
    IntStream.range(0, 18).forEach(column -> row.createCell(column).setCellValue("c" + column));
    file.createSheet("Salaries").createRow(0).createCell(0).setCellValue("secret");
    file.setSheetHidden(1, true);

    Made made = run(TOOL, "a.xlsx", Tools.saved(file), "{}");

    assertThat(made.pdf().getNumberOfPages()).isEqualTo(1);
    assertThat(made.text()).contains("c0", "c17").doesNotContain("secret");
    assertThat(made.said()).contains("Hidden sheets were left out: “Salaries”");
  }

  @Test
  void aLockedFileAsksForItsPassword() throws Exception {
    XWPFDocument file = new XWPFDocument();
    file.createParagraph().createRun().setText("Confidential");
    byte[] locked = locked(Tools.saved(file), "sesame");

    for (String tool : List.of(TOOL, "to-markdown")) {
      assertThatThrownBy(() -> run(tool, "a.docx", locked, "{}"))
          .extracting("code")
          .isEqualTo(ToolException.Code.PASSWORD_REQUIRED);
      assertThatThrownBy(() -> run(tool, "a.docx", locked, "{'password':'barley'}"))
          .extracting("code")
          .isEqualTo(ToolException.Code.PASSWORD_INCORRECT);
    }
    assertThat(run(TOOL, "a.docx", locked, "{'password':'sesame'}").text())
        .isEqualTo("Confidential");
    assertThat(run("to-markdown", "a.docx", locked, "{'password':'sesame'}").string())
        .isEqualTo("Confidential\n");
  }

  @Test
  void noMacroRunsAndNoLinkedFileLoads() throws Exception {
    // The sandbox has this file, so only LibreOffice's settings keep it out.
    String file =
        """
        <?xml version="1.0"?>
        <office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
            xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"
            xmlns:script="urn:oasis:names:tc:opendocument:xmlns:script:1.0" xmlns:ooo="http://openoffice.org/2004/office"
            xmlns:dom="http://www.w3.org/2001/xml-events"
            office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
          <office:scripts>
            <office:script script:language="ooo:Basic"><ooo:libraries><ooo:library-embedded ooo:name="Standard">
              <ooo:module ooo:name="M"><ooo:source-code>Sub Go
                ThisComponent.Text.String = "Changed"
              End Sub</ooo:source-code></ooo:module>
            </ooo:library-embedded></ooo:libraries></office:script>
            <office:event-listeners><script:event-listener script:language="ooo:script" script:event-name="dom:load"
              xlink:href="vnd.sun.star.script:Standard.M.Go?language=Basic&amp;location=document"/></office:event-listeners>
          </office:scripts>
          <office:body><office:text><text:section text:name="S">
            <text:section-source xlink:href="file:///etc/fonts/fonts.conf" text:filter-name="Text"/>
            <text:p>As saved</text:p>
          </text:section></office:text></office:body>
        </office:document>
        """;

    Made made = run(TOOL, "a.fodt", file, "{}");

    assertThat(made.text()).isEqualTo("As saved");
    assertThat(made.warnings()).contains("scripts_not_run", "linked_files_skipped");
  }

  @Test
  void aCsvIsPrintedAsItWasTyped() throws Exception {
    byte[] file =
        "Name;Code;Sum\r\nMüller;007;=1+1\r\n\"Ott; Ida\";1e5;3,50 €\r\n"
            .getBytes(Charset.forName("windows-1252"));

    assertThat(run(TOOL, "a.csv", file, "{}").text("-layout"))
        .startsWith("Name Code Sum Müller 007 =1+1 Ott; Ida 1e5 3,50 €");
  }

  @Test
  void anArchivalFileSaysThatItIsOne() throws Exception {
    Made made = run(TOOL, "a.txt", "Kept for good", "{'pdfa':true}");

    assertThat(new String(made.pdf().getDocumentCatalog().getMetadata().toByteArray(), UTF_8))
        .contains("pdfaid:part>2");
    assertThat(made.pdf().getDocumentCatalog().getOutputIntents()).hasSize(1);
  }

  private static byte[] locked(byte[] file, String password) throws Exception {
    try (POIFSFileSystem container = new POIFSFileSystem()) {
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
      encryptor.confirmPassword(password);
      try (OutputStream in = encryptor.getDataStream(container)) {
        in.write(file);
      }
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      container.writeFilesystem(out);
      return out.toByteArray();
    }
  }
}
