package io.pdfworks.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.junit.jupiter.api.Test;

class PageToolsTest {
  @Test
  void mergeJoinsFilesInOrder() throws IOException {
    Answer merged = Run.tool("merge", "", Pdf.of("a", 2), Pdf.of("b", 1));

    assertThat(merged.pages()).containsExactly("a1", "a2", "b1");
    assertThat(merged.result.filename()).isEqualTo("merged.pdf");
    assertThat(merged.result.pageCount()).isEqualTo(3);
    assertThat(merged.warnings()).isEmpty();
  }

  @Test
  void mergeInterleavesTheBacksOfADuplexScanReadBackwards() throws IOException {
    Answer merged =
        Run.tool(
            "merge",
            "{'interleave': true, 'ranges': ['', 'last-1']}",
            Pdf.of("a", 3),
            Pdf.of("b", 2));

    assertThat(merged.pages()).containsExactly("a1", "b2", "a2", "b1", "a3");
  }

  @Test
  void extractFollowsTheOrderGivenAndRepeats() throws IOException {
    assertThat(Run.tool("extract-pages", "{'pages': '3,1,3'}", Pdf.of("a", 3)).pages())
        .containsExactly("a3", "a1", "a3");
  }

  @Test
  void deleteKeepsTheRestInOrder() throws IOException {
    assertThat(Run.tool("delete-pages", "{'pages': 'even'}", Pdf.of("a", 5)).pages())
        .containsExactly("a1", "a3", "a5");
  }

  @Test
  void rotateAddsToAnInheritedTurnOnceForEachPage() throws IOException {
    Pdf pdf = Pdf.of("a", 2).add(2, "/Rotate 90");

    PDDocument turned = Run.tool("rotate", "{'degrees': -180, 'pages': '2,2'}", pdf).document();

    assertThat(turned.getPages()).extracting(PDPage::getRotation).containsExactly(90, 270);
  }

  @Test
  void organizeMixesFilesTurnsAndBlanksSizedLikeTheirNeighbour() throws IOException {
    Pdf wide = Pdf.of("b", 1).page(1, "/MediaBox[0 0 900 100]");
    String order =
        "{'order': [{'blank': true}, {'page': 2}, {'page': 2, 'rotate': 180}, {'file': 2, 'page': 1}, {'blank': true}]}";

    Answer organized = Run.tool("organize", order, Pdf.of("a", 2), wide);

    assertThat(organized.pages()).containsExactly("", "a2", "a2", "b1", "");
    assertThat(organized.document().getPages())
        .extracting(PDPage::getRotation)
        .containsExactly(0, 0, 180, 0, 0);
    assertThat(organized.document().getPages())
        .extracting(page -> page.getMediaBox().getWidth())
        .containsExactly(200f, 200f, 200f, 900f, 900f);
  }

  @Test
  void theSameRequestGivesTheSameBytesAndAnotherTimeOthers() throws IOException {
    List<Source> files = List.of(Source.of("a.pdf", Pdf.of("a", 1).bytes()));
    Answer first = Run.tool("rotate", "", Pdf.of("a", 1));
    Answer later =
        Run.request(Limits.DEFAULT, Monitor.NONE, new Request("rotate", files, "", Run.NOW + 1000));

    assertThat(Run.tool("rotate", "", Pdf.of("a", 1)).bytes).isEqualTo(first.bytes);
    assertThat(first.document().getDocumentInformation().getModificationDate().getTimeInMillis())
        .isEqualTo(Run.NOW);
    assertThat(later.document().getDocument().getDocumentID().get(0))
        .isNotEqualTo(first.document().getDocument().getDocumentID().get(0));
  }

  @Test
  void stringsNamesAndNumbersComeThroughExactly() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .catalog(
                "/Odd[(a\\)b\\\\c\\r\\000\\377) <4869F> /A#20B#23 / 7 0.123456789012 -.5 null true]");

    Answer repaired = Run.tool("repair", "", pdf);

    assertThat(((COSString) repaired.at("Odd/0")).getBytes())
        .isEqualTo(Pdf.bytes("a)b\\c\r\0\u00ff"));
    assertThat(((COSString) repaired.at("Odd/1")).getBytes()).isEqualTo(Pdf.bytes("Hi\u00f0"));
    assertThat(
            List.of(repaired.textAt("Odd/2"), repaired.textAt("Odd/3"), repaired.textAt("Odd/4")))
        .containsExactly("A B#", "", "7");
    assertThat(repaired.everything()).contains("0.123456789012 -.5 null true");
    assertThat(repaired.warnings()).isEmpty();
  }

  @Test
  void packedInputGivesPackedOutput() throws IOException {
    byte[] packed = Pdf.of("a", 400).resaved(_ -> {});

    Answer merged = Run.tool("merge", "", packed, packed);

    assertThat(merged.document().getDocument().isXRefStream()).isTrue();
    assertThat(merged.pages()).hasSize(800).startsWith("a1").endsWith("a400");
    assertThat(merged.bytes.length).isLessThan(2 * packed.length);
  }

  @Test
  void largeStreamsAreOfferedToTheHostToCopy() throws IOException {
    byte[] input = Pdf.of("a", 1).content(1, "%" + "x".repeat(100_000)).bytes();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Integer> copied = new ArrayList<>();
    Sink copying =
        new Sink() {
          @Override
          public void write(byte[] bytes, int offset, int count) {
            out.write(bytes, offset, count);
          }

          @Override
          public boolean copy(Source from, long position, int count) {
            out.write(input, (int) position, count);
            return copied.add(count);
          }
        };

    new Engine(Limits.DEFAULT, new PackagedHost())
        .run(
            new Request("repair", List.of(Source.of("a.pdf", input)), "", Run.NOW),
            copying,
            Monitor.NONE);

    assertThat(copied).containsExactly(100_001);
    assertThat(out.toByteArray()).isEqualTo(Run.tool("repair", "", input).bytes);
  }
}
