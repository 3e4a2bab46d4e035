package io.pdfworks.engine.scrub;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.junit.jupiter.api.Test;

class RemoveAnnotationsTest {
  private static final String RECT = "/Rect[0 0 9 9]";

  @Test
  void aNoteTakesItsPopUpItsRepliesAndItsTagWithIt() throws IOException {
    Subject subject =
        new Subject(
            Pdf.of("p", 2)
                .page(1, "/Annots[1000 0 R 1001 0 R 1003 0 R]")
                .page(2, "/Annots[1002 0 R]")
                .object(
                    1000,
                    "<</Subtype/Text/Contents(gone 1)/Popup 1001 0 R/StructParent 0" + RECT + ">>")
                .object(1001, "<</Subtype/Popup/Parent 1000 0 R" + RECT + ">>")
                .object(
                    1002,
                    "<</Subtype/Text/RC(<body><p>gone <b>2</b></p></body>)/IRT 1000 0 R"
                        + RECT
                        + ">>")
                .object(1003, "<</Subtype/Link/A<</S/Hide/T[1000 0 R]>>" + RECT + ">>")
                .catalog("/StructTreeRoot 1010 0 R")
                .object(1010, "<</Type/StructTreeRoot/K 1011 0 R/ParentTree<</Nums[0 1012 0 R]>>>>")
                .object(1011, "<</S/P/P 1010 0 R/Pg 11 0 R/Alt(gone 3)/K[0 1012 0 R]>>")
                .object(1012, "<</S/Annot/P 1011 0 R/T(gone 4)/K<</Type/OBJR/Obj 1000 0 R>>>>"));

    List<String> held = remove(subject, subject.annotation(1, 0));

    Answer answer = subject.written();
    assertThat(held).containsExactly("gone 1", "gone 2");
    assertThat(answer.everything()).doesNotContain("gone", "Popup", "OBJR");
    assertThat(answer.sizeAt("Pages/Kids/0/Annots")).isOne();
    assertThat(answer.sizeAt("StructTreeRoot/K/0/K")).isOne();
  }

  @Test
  void aWidgetTakesTheValueFromItsTwinOnAnotherPage() throws IOException {
    Subject subject = fieldOnTwoPages();

    assertThat(remove(subject, subject.annotation(1, 0))).containsExactly("gone");

    assertThat(subject.written().fields()).containsExactly("party=");
    assertThat(subject.written().everything()).doesNotContain("gone");
  }

  @Test
  void theLastWidgetTakesItsField() throws IOException {
    Subject subject = fieldOnTwoPages();

    remove(subject, subject.annotation(1, 0), subject.annotation(2, 0));

    assertThat(subject.written().everything()).doesNotContain("party");
  }

  @Test
  void tagsOfContentThatLostTextNoLongerRetellIt() throws IOException {
    Subject subject =
        new Subject(
            Pdf.of("p", 2)
                .catalog("/StructTreeRoot 1000 0 R")
                .object(1000, "<</Type/StructTreeRoot/K 1001 0 R>>")
                .object(
                    1001,
                    "<</S/Sect/P 1000 0 R/Pg 11 0 R/Alt(gone)/K[1002 0 R 1003 0 R 1004 0 R]>>")
                .object(1002, "<</S/P/P 1001 0 R/ActualText(gone)/K 5>>")
                .object(1003, "<</S/P/P 1001 0 R/E(gone)/K<</Type/MCR/Pg 11 0 R/MCID 6>>>>")
                .object(1004, "<</S/P/P 1001 0 R/Pg 12 0 R/Alt(kept)/K 5>>"));

    Scrubber.forgetText(
        subject.file, Map.of(subject.file.pages().get(0), Set.of(5, 6)), Subject.PROGRESS);

    assertThat(subject.written().everything()).doesNotContain("gone").contains("kept");
  }

  private static Subject fieldOnTwoPages() {
    String widget = "<</Subtype/Widget/Parent 1000 0 R/AP<</N 1003 0 R>>" + RECT + ">>";
    return new Subject(
        Pdf.of("p", 2)
            .catalog("/AcroForm<</Fields[1000 0 R]/CO[1000 0 R]>>")
            .object(1000, "<</FT/Tx/T(party)/V(gone)/Kids[1001 0 R 1002 0 R]>>")
            .object(1001, widget)
            .object(1002, widget)
            .stream(1003, "/BBox[0 0 9 9]", "BT (gone) Tj ET")
            .page(1, "/Annots[1001 0 R]")
            .page(2, "/Annots[1002 0 R]"));
  }

  private static List<String> remove(Subject subject, COSDictionary... annotations) {
    return Scrubber.removeAnnotations(subject.file, Set.of(annotations), Subject.PROGRESS);
  }
}
