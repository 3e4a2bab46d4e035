package io.pdfworks.engine.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Drawing;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Markdown shows all that the analysis finds, so it is read in that. */
class AnalysisTest {
  private static final String[] TEXT = {
    "The harbour was dredged in the spring, and the larger ships have since been able to come",
    "in on every tide. The pilots asked for new lights along the channel, which the council has",
    "agreed to pay for."
  };

  @Test
  void headingsTakeTheirLevelsFromTheirSizeAndLinesJoin() {
    Drawing page =
        new Drawing()
            .bold(20, 72, 80, "Annual report")
            .lines(72, 110, TEXT)
            .bold(14, 72, 180, "Lights")
            .lines(72, 204, TEXT);

    String paragraph = String.join(" ", TEXT);
    assertThat(page.markdown())
        .isEqualTo("# Annual report\n\n%s\n\n## Lights\n\n%s\n", paragraph, paragraph);
  }

  @Test
  void listsNestByTheirIndent() {
    Drawing page =
        new Drawing()
            .lines(72, 80, TEXT)
            .text(72, 130, "1. Dredge the channel")
            .text(92, 146, "\u0095 in March")
            .text(92, 162, "\u0095 in April")
            .text(72, 178, "2. Light the channel");

    assertThat(page.markdown())
        .endsWith("1. Dredge the channel\n   - in March\n   - in April\n2. Light the channel\n");
  }

  @Test
  void runningLinesAreLeftOutWithAWarningAndAParagraphGoesOnOverleaf() {
    Drawing book = new Drawing();
    for (int page = 1; page <= 3; page++) {
      book = page == 1 ? book : book.nextPage();
      book.text(72, 40, "Harbour Authority").text(290, 810, "" + page);
      book.lines(
          72,
          100,
          page == 1 ? TEXT[0] : TEXT[1],
          TEXT[1],
          page == 3 ? TEXT[2] : TEXT[1].replace("has", "ac-"));
    }

    Answer answer = Run.tool("to-markdown", "{}", book.pdf());

    assertThat(new String(answer.bytes, UTF_8))
        .doesNotContain("Authority", "ac-", "\n\n")
        .contains("council acin on");
    assertThat(answer.warnings()).containsExactly("running_lines_dropped");
  }

  @Test
  void aFootnoteFollowsTheParagraphThatRefersToIt() {
    Drawing page =
        new Drawing()
            .lines(72, 80, TEXT)
            .set("F1", 6, 151, 100, "1")
            .lines(72, 140, TEXT)
            .set("F1", 5, 72, 757, "1")
            .set("F1", 8, 77, 760, "By seven votes to two.");

    assertThat(page.markdown())
        .contains("pay for.[^1]\n\n[^1]: By seven votes to two.\n\nThe harbour");
  }

  @Test
  void aListingKeepsItsLinesAndIndents() {
    Drawing page =
        new Drawing()
            .lines(72, 80, TEXT)
            .set("F3", 10, 72, 140, "if (tide > 2) {")
            .set("F3", 10, 84, 152, "sail();")
            .set("F3", 10, 72, 164, "}");

    assertThat(page.markdown()).endsWith("```\nif (tide > 2) {\n  sail();\n}\n```\n");
  }

  @Test
  void tagsSayWhatTheLookDoesNot() {
    Drawing page = new Drawing();
    List<String> texts = List.of("Tides", "High water is at noon", "Berths", "North", "South");
    for (int id = 0; id < texts.size(); id++) {
      page.raw("/P <</MCID " + id + ">> BDC").text(72, 80 + 12 * id, texts.get(id)).raw("EMC");
    }
    Pdf tagged =
        page.pdf()
            .catalog("/StructTreeRoot 40 0 R")
            .object(40, "<</RoleMap<</Chapter/H1>>/K[41 0 R]>>")
            .object(
                41,
                "<</S/Document/Pg 11 0 R/K[<</S/Chapter/K 0>><</S/P/K 1>><</S/H2/K 2>><</S/L/K[<</S/LI/K 3>><</S/LI/K 4>>]>>]>>");

    assertThat(new String(Run.tool("to-markdown", "{}", tagged).bytes, UTF_8))
        .isEqualTo("# Tides\n\nHigh water is at noon\n\n## Berths\n\n- North\n- South\n");
  }
}
