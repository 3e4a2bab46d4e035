package io.pdfworks.engine.tools.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class MergeContentsTest {
  private static final String CONTENTS = "{'contentsPage':true}";

  private static Answer named(String... names) {
    List<Source> files =
        Arrays.stream(names).map(name -> Source.of(name, Pdf.of("A", 1).bytes())).toList();
    return Run.request(
        Limits.DEFAULT,
        Monitor.NONE,
        new Request("merge", files, CONTENTS.replace('\'', '"'), Run.NOW));
  }

  private static Pdf tagged(String label) {
    return Pdf.of(label, 1)
        .content(1, "/P<</MCID 0>>BDC BT /F1 12 Tf (" + label + ") Tj ET EMC")
        .page(1, "/StructParents 0")
        .object(1000, "<</Type/StructTreeRoot/K 1001 0 R/ParentTree<</Nums[0[1001 0 R]]>>>>")
        .object(1001, "<</S/P/P 1000 0 R/Pg 11 0 R/K 0>>")
        .catalog("/StructTreeRoot 1000 0 R/MarkInfo<</Marked true>>");
  }

  @Test
  void eachFileHasALineThatLinksToItsFirstPage() throws IOException {
    Answer answer =
        Run.tool(
            "merge",
            "{'contentsPage':true,'contentsTitle':'Inhalt'}",
            Pdf.of("A", 2),
            Pdf.of("B", 1));

    assertThat(answer.pages().get(0)).matches("Inhalta\\.{9,}2b\\.{9,}4");
    assertThat(answer.pages()).endsWith("A1", "A2", "B1");
    assertThat(answer.links()).containsExactly("1>2", "1>4");
  }

  @Test
  void manyFilesTakeMorePagesWhichTheNumbersCount() throws IOException {
    Answer answer =
        named(IntStream.range(0, 40).mapToObj(n -> "file" + n + ".pdf").toArray(String[]::new));

    assertThat(answer.pages()).hasSize(42);
    assertThat(answer.links()).hasSize(40).startsWith("1>3").endsWith("2>42");
    assertThat(answer.pages().get(1)).matches(".*file39\\.+42");
  }

  @Test
  void aLongNameIsShortenedAndAnyScriptIsWritten() throws IOException {
    assertThat(named("long ".repeat(50), "Отчёт 报告.pdf").pages().get(0))
        .matches("Contents(long)+l?o?n?…\\.{3,}2Отчёт报告\\.+3");
  }

  @Test
  void aNameThatNoFontCanWriteIsNamedInTheError() {
    assertThatThrownBy(() -> named("fine.pdf", "x\ue000.pdf"))
        .hasMessageContaining("The file name “x\ue000.pdf”");
  }

  @Test
  void interleavedFilesAreListedWhereTheyStartAndOneWithNoPageIsNot() throws IOException {
    String options = "{'contentsPage':true,'interleave':true,'ranges':['','even','']}";

    assertThat(Run.tool("merge", options, Pdf.of("A", 2), Pdf.of("B", 1), Pdf.of("C", 2)).links())
        .containsExactly("1>2", "1>3");
  }

  @Test
  void bookmarksAndLabelsStayWithTheirPages() throws IOException {
    Pdf book =
        Pdf.of("A", 2)
            .bookmarks(List.of("/Title(Two)/Dest[12 0 R/Fit]"))
            .catalog("/PageLabels<</Nums[0<</S/r>>]>>/OpenAction[11 0 R/Fit]");
    Answer answer = Run.tool("merge", CONTENTS, book, Pdf.of("B", 1));

    assertThat(answer.bookmarks()).containsExactly("Two>3");
    assertThat(answer.catalog().getPageLabels().getLabelsByPageIndices())
        .containsExactly("1", "i", "ii", "4");
    assertThat(answer.at("OpenAction")).isNull();
  }

  @Test
  void theContentsAreUprightAndAsLargeAsTheFirstPageLooks() throws IOException {
    PDPage page =
        Run.tool("merge", CONTENTS, Pdf.of("A", 1).page(1, "/MediaBox[0 0 400 600]/Rotate 90"))
            .document()
            .getPage(0);

    assertThat(page.getRotation()).isZero();
    assertThat(page.getCropBox().getCOSArray().toFloatArray()).containsExactly(0, 0, 600, 400);
  }

  @Test
  void amongTaggedFilesTheContentsAreTagged() throws IOException {
    Answer answer = Run.tool("merge", CONTENTS, tagged("A"), tagged("B"));
    String link = "StructTreeRoot/K/1/K/1/K/0/K/0";

    assertThat(answer.catalog().getStructureTreeRoot().getKids())
        .extracting(tag -> ((PDStructureElement) tag).getStructureType())
        .containsExactly("H1", "TOC", "P", "P");
    assertThat(answer.at(link + "/K/2/Obj")).isSameAs(answer.at("Pages/Kids/0/Annots/1"));
    assertThat(parentOf(answer, "Pages/Kids/0/Annots/1/StructParent", ""))
        .isSameAs(answer.at(link));
    assertThat(parentOf(answer, "Pages/Kids/0/StructParents", "/" + answer.textAt(link + "/K/0")))
        .isSameAs(answer.at(link));
    assertThat(parentOf(answer, "Pages/Kids/2/StructParents", "/0"))
        .isSameAs(answer.at("StructTreeRoot/K/3"));
  }

  @Test
  void aPictureBecomesAPageAmongTheOthers() throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB), "png", png);
    Answer answer =
        Run.tool(
            "merge",
            "{'contentsPage':true,'bookmarks':'per-file'}",
            png.toByteArray(),
            Pdf.of("B", 1).bytes());

    assertThat(answer.bookmarks()).containsExactly("a>2", "b>3");
    assertThat(new PDFRenderer(answer.document()).renderImage(1).getRGB(5, 5))
        .isEqualTo(0xff000000);
    assertThat(answer.pages()).endsWith("", "B1");
  }

  private static COSBase parentOf(Answer answer, String key, String rest) throws IOException {
    return answer.at(
        "StructTreeRoot/ParentTree/Nums/" + (2 * Integer.parseInt(answer.textAt(key)) + 1) + rest);
  }
}
