package io.pdfworks.engine.flatten;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LossesTest {
  @ParameterizedTest
  @CsvSource({"5, 10, false", "28, 10, true", "28, 6, false", "300, 6, true"})
  void aValueThatItsBoxCutsOffIsWarnedOfByName(int letters, int sizeShown, boolean isCutOff) {
    String value = "(" + "n".repeat(letters) + ")";
    Pdf form =
        Pdf.of("", 1)
            .catalog("/AcroForm<</Fields[1000 0 R]/DA(/F1 10 Tf)/DR<</Font<</F1 3 0 R>>>>>>")
            .page(1, "/Annots[1000 0 R]")
            .object(
                1000,
                "<</Subtype/Widget/FT/Tx/T(notes)/Rect[0 0 100 20]/AP<</N 1001 0 R>>/V"
                    + value
                    + ">>")
            .stream(1001, "/BBox[0 0 100 20]", "BT /F1 " + sizeShown + " Tf " + value + " Tj ET");

    assertThat(Run.tool("flatten", "{}", form).result.warnings())
        .hasSize(isCutOff ? 1 : 0)
        .allSatisfy(warning -> {
          assertThat(warning.code()).isEqualTo("value_does_not_fit");
          assertThat(warning.message()).contains("“notes”");
        });
  }

  @ParameterizedTest
  @CsvSource({"note, ''", "free-text, Hi", "stamp, Paid"})
  void aCommentBesideTheTextIsNotLostInSilence(String type, String text) {
    String options =
        "{'flatten':true,'edits':[{'type':'%s','text':'%s','comment':'%s','page':1,'x':9,'y':9,'width':80,'height':40}]}";

    assertThat(Run.tool("annotate", options.formatted(type, text, "Why"), Pdf.of("", 1)).warnings())
        .containsExactly("annotations_dropped");
    assertThat(Run.tool("annotate", options.formatted(type, text, ""), Pdf.of("", 1)).warnings())
        .isEmpty();
  }
}
