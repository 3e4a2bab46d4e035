package io.pdfworks.engine.tools.editing;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplyEditsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{} | edits | is required",
        "{'edits': [], 'list': 1} | edits | Give one of them",
        "{'edits': ['note']} | edits[0] | must be an object",
        "{'edits': [{'type': 'hilight'}]} | edits[0].type | highlight",
        "{'edits': [{'type': 'delete-image', 'page': 1}]} | edits[0].id | is required",
        "{'edits': [{'type': 'delete-image', 'page': 1, 'id': 1, 'pgae': 1}]} | edits[0].pgae | page",
        "{'edits': [{'type': 'delete-image', 'page': 9, 'id': 1}]} | edits[0].page | no page 9",
        "{'edits': [], 'preview': 9} | preview | no page 9"
      })
  void aSlipIsRefusedByItsPlace(String options, String param, String words) {
    ToolException refusal = Run.refusal("edit", options, Pdf.of("p", 2).bytes());

    assertThat(refusal.param()).isEqualTo(param);
    assertThat(refusal.getMessage()).contains(words);
  }

  @Test
  void oneRunFillsCorrectsAndSigns() throws IOException {
    Answer answer =
        Run.tool(
            "sign",
            """
            {'flatten': true, 'edits': [
              {'type': 'add-field', 'kind': 'text', 'name': 'city', 'page': 1, 'x': 20, 'y': 70, 'width': 90, 'height': 20},
              {'type': 'fill', 'name': 'city', 'value': 'Leeds'},
              {'type': 'replace-text', 'find': 'draft1', 'replace': 'final'},
              {'type': 'signature', 'text': 'Signer', 'page': 1, 'x': 20, 'y': 5, 'width': 90, 'height': 30}]}
            """,
            Pdf.of("draft", 1));

    assertThat(answer.pages().getFirst())
        .contains("Leeds", "final", "Signer")
        .doesNotContain("draft");
    assertThat(answer.document().getPage(0).getAnnotations()).isEmpty();
  }

  @Test
  void anIdMeansTheSameAnnotationInAPreviewThatLacksALink() throws IOException {
    Pdf file =
        Pdf.of("p", 2)
            .page(
                1,
                "/Annots[<</Subtype/Link/Rect[0 0 9 9]/Dest[12 0 R/Fit]>>"
                    + "<</Subtype/Square/Rect[10 10 30 30]/Contents(first)>>"
                    + "<</Subtype/Square/Rect[40 10 60 30]/Contents(second)>>]");

    Answer answer =
        Run.tool(
            "annotate",
            "{'preview': 1, 'edits': [{'type': 'delete-annotation', 'page': 1, 'id': 2}]}",
            file);

    assertThat(answer.everything()).contains("second").doesNotContain("first");
  }

  @Test
  void aDynamicXfaFormIsListedButNotChanged() {
    byte[] form =
        Pdf.of("", 1).catalog("/AcroForm<</Fields[]/XFA 900 0 R>>").stream(900, "", "<xdp/>")
            .bytes();
    String date = "{'edits':[{'type':'date','page':1,'x':9,'y':9,'width':80,'height':20}]}";

    for (String tool : List.of("sign", "edit", "annotate", "flatten")) {
      assertThat(Run.refusal(tool, tool.equals("flatten") ? "{}" : date, form))
          .hasMessageContainingAll("dynamic XFA", "Adobe Reader");
    }
    assertThat(Run.tool("edit", "{'list':1}", form).json().get("pages").asArray().size()).isOne();
  }
}
