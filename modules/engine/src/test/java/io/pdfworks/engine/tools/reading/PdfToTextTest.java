package io.pdfworks.engine.tools.reading;

import static io.pdfworks.engine.tools.reading.Typed.at;
import static io.pdfworks.engine.tools.reading.Typed.glyphs;
import static io.pdfworks.engine.tools.reading.Typed.lines;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import org.junit.jupiter.api.Test;

class PdfToTextTest {
  private static final String JOINED = "{\"joinLines\":true}";

  @Test
  void partsPagesWithFormFeedsAndKeepsThePlaceOfAnEmptyOne() {
    Pdf pdf = Typed.pages(at(50, 500, "One"), "", at(50, 500, "Three"), at(50, 500, "Four"));
    Answer answer = Run.tool("pdf-to-text", "{\"pages\":\"1-3\"}", pdf);
    assertThat(Typed.text(answer)).isEqualTo("One\n\f\fThree\n");
    assertThat(answer.result.filename()).endsWith(".txt");
    assertThat(answer.warnings()).containsExactly("pages_without_text");
    assertThat(answer.result.warnings().getFirst().message()).contains("page 2.");
  }

  @Test
  void mendsHyphenationButKeepsHyphensThatBelong() {
    Pdf pdf =
        Typed.pages(
            lines(
                50,
                500,
                "A well-off man of much infor-",
                "mation was not always so well-",
                "off, in the years of the pre-",
                "and post-war boom of the Anglo-",
                "Saxon world."));
    assertThat(Typed.text(Run.tool("pdf-to-text", JOINED, pdf)))
        .isEqualTo(
            "A well-off man of much information was not always so well-off, in the years of the"
                + " pre- and post-war boom of the Anglo-Saxon world.\n");
  }

  @Test
  void joinsJapaneseLinesWithoutASpace() {
    Pdf pdf = Typed.pages(glyphs("Wide", 50, 500, "日本語の文") + glyphs("Wide", 50, 486, "あいう"));
    assertThat(Typed.text(Run.tool("pdf-to-text", JOINED, pdf))).isEqualTo("日本語の文あいう\n");
  }

  @Test
  void putsValuesBesideTheirLabelsAndKeepsPasswordsBack() {
    String widget = "<</Subtype/Widget/Rect[%d %d %d %d]%s>>";
    Pdf pdf =
        Typed.pages(
                at(50, 600, "Name")
                    + at(50, 560, "Land")
                    + at(70, 520, "Agreed")
                    + at(50, 480, "PIN"))
            .page(
                1,
                "/Annots["
                    + "<</Subtype/FreeText/Rect[50 300 200 320]/Contents(Call me)>>"
                    + widget.formatted(100, 475, 200, 490, "/FT/Tx/Ff 8192/T(p)/V(1234)")
                    + widget.formatted(50, 518, 62, 530, "/FT/Btn/T(a)/V/Yes/AS/Yes")
                    + widget.formatted(100, 555, 200, 570, "/FT/Ch/T(l)/V(fr)/Opt[[(fr)(France)]]")
                    + widget.formatted(100, 595, 200, 610, "/FT/Tx/T(n)/V(Ada)")
                    + widget.formatted(300, 595, 400, 610, "/F 2/FT/Tx/T(h)/V(Hidden)")
                    + "]");
    assertThat(Typed.text(pdf).strip().split("\n\n"))
        .containsExactly(
            "Name", "Ada", "Land", "France", "[x]", "Agreed", "PIN", "••••", "Call me");
  }

  @Test
  void namesPagesWhoseFontsOrContentCannotBeReadAndReadsTheRest() {
    Pdf pdf =
        Typed.pages(
            glyphs("Wide", 50, 500, "\u1201\u1202\u1203"),
            "BT /F1 10 Tf (cut",
            at(50, 500, "Fine"));
    Answer answer = Run.tool("pdf-to-text", "{}", pdf);
    assertThat(Typed.text(answer)).endsWith("\f\fFine\n");
    assertThat(answer.warnings()).containsExactly("text_unreadable", "text_unreadable");
    assertThat(answer.result.warnings().get(0).message()).contains("fonts", "page 1.");
    assertThat(answer.result.warnings().get(1).message()).contains("damaged", "page 2.");
  }
}
