package io.pdfworks.engine.edit.additions;

import static io.pdfworks.engine.edit.additions.Samples.boxed;
import static io.pdfworks.engine.edit.additions.Samples.edit;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.tools.stamps.Ink;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoversTest {
  private static final String SIGNATURE = boxed("signature", "'text':'Zoe'," + Ink.RED);
  private static final String WHITE = "/MK<</BG[1]>>";
  private static final String WHITE_BOX = boxed("rectangle", "'color':'#ffffff','fill':'#ffffff'");

  @ParameterizedTest
  @ValueSource(strings = {WHITE, ""})
  void aSignatureShowsThroughAnEmptyTextField(String declared) throws IOException {
    Answer answer = edit(field(declared), SIGNATURE);

    assertThat(Ink.on(answer, 1).pixels()).isPositive();
    assertThat(answer.warnings()).isEmpty();
    assertThat(answer.textAt("AcroForm/Fields/0/T")).isEqualTo("line");
  }

  @Test
  void whatAFieldHidesIsWarnedOfByTheFieldsName() {
    assertThat(edit(field(WHITE), boxed("date", "")).result.warnings())
        .singleElement()
        .satisfies(warning -> {
          assertThat(warning.code()).isEqualTo("content_hidden");
          assertThat(warning.message()).contains("“line” on page 1", "flatten");
        });
  }

  @Test
  void aFieldThatIsFilledLaterKeepsItsBackground() throws IOException {
    Answer answer = edit(field(WHITE), SIGNATURE, "{'type':'fill','name':'line','value':'x'}");

    assertThat(answer.warnings()).containsExactly("content_hidden");
    assertThat(answer.sizeAt("AcroForm/Fields/0/MK/BG")).isEqualTo(1);
  }

  @Test
  void onlyAFilledAnnotationHides() {
    assertThat(edit(Ink.emptyPages(1), WHITE_BOX, SIGNATURE).warnings())
        .containsExactly("content_hidden");
    assertThat(edit(Ink.emptyPages(1), boxed("rectangle", ""), SIGNATURE).warnings()).isEmpty();
  }

  @Test
  void additionsLieOverWhatTheSameRunFlattens() throws IOException {
    Answer answer = flattened(field(WHITE), SIGNATURE + "," + WHITE_BOX);

    assertThat(Ink.on(answer, 1).pixels()).isPositive();
    assertThat(answer.warnings()).isEmpty();
  }

  @Test
  void whiteOutCoversAValueOnlyWhenFlattenedAndSaysSo() throws IOException {
    String edits = "{'type':'fill','name':'line','value':'old'}," + boxed("white-out", "");

    Answer live = edit(field(""), edits);
    Answer flat = flattened(field(""), edits);

    assertThat(live.warnings()).contains("content_hidden");
    assertThat(Ink.on(live, 1).pixels()).isPositive();
    assertThat(flat.warnings()).containsExactly("not_redaction");
    assertThat(Ink.on(flat, 1).pixels()).isZero();
  }

  private static Answer flattened(Pdf pdf, String edits) {
    return Run.tool("edit", "{'flatten':true,'edits':[" + edits + "]}", pdf);
  }

  /** A text field at {@link Samples#BOX}, whose appearance is solid white. */
  private static Pdf field(String entries) {
    return Ink.emptyPages(1)
        .catalog("/AcroForm<</Fields[1000 0 R]/DA(/Helv 10 Tf 1 0 0 rg)>>")
        .page(1, "/Annots[1000 0 R]")
        .object(
            1000,
            "<</Subtype/Widget/FT/Tx/T(line)/F 4/Rect[40 30 120 70]/AP<</N 1001 0 R>>"
                + entries
                + ">>")
        .stream(1001, "/Subtype/Form/BBox[0 0 80 40]", "1 g 0 0 80 40 re f");
  }
}
