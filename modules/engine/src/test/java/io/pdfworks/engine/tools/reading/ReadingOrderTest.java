package io.pdfworks.engine.tools.reading;

import static io.pdfworks.engine.tools.reading.Typed.at;
import static io.pdfworks.engine.tools.reading.Typed.glyphs;
import static io.pdfworks.engine.tools.reading.Typed.lines;
import static io.pdfworks.engine.tools.reading.Typed.paragraphs;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingOrderTest {
  /** A page of columns whose words are drawn one by one, in any order. */
  private static final class Spread {
    private final Random random;
    private final List<String> read = new ArrayList<>();
    private final List<String> drawn = new ArrayList<>();

    Spread(long seed) {
      random = new Random(seed);
    }

    void line(int x, int y, String text) {
      int column = 0;
      for (String word : text.split(" ", -1)) {
        read.add(word);
        drawn.add(at(x + 6 * column, y, word));
        column += word.length() + 1;
      }
    }

    /** Each has two paragraphs, which end level with those of the others. */
    void columns(int count, int top) {
      int pitch = 510 / count;
      for (int column = 0; column < count; column++) {
        List<String> lines = Typed.wrapped(Typed.words(random, 150), pitch / 6 - 3);
        for (int line = 0; line < 12; line++) {
          line(50 + pitch * column, top - 12 * line - (line < 6 ? 0 : 12), lines.get(line));
        }
      }
    }

    String content() {
      Collections.shuffle(drawn, random);
      return String.join("", drawn);
    }
  }

  @Test
  void readsColumnsBetweenTitlesAndFiguresWhateverTheOrderOfDrawing() {
    for (int seed = 0; seed < 30; seed++) {
      Spread page = new Spread(seed);
      page.line(50, 760, "head left");
      page.line(500, 760, "head right");
      page.line(150, 720, "A title that runs right across all of the columns");
      page.columns(2 + seed % 2, 690);
      page.drawn.add("50 500 510 30 re f\n");
      page.columns(2, 485);
      page.line(50, 310, "A heading that is long enough to cross each gutter of the page below it");
      page.columns(3 - seed % 2, 285);
      page.line(50, 40, "foot left");
      page.line(500, 40, "foot right");
      assertThat(Typed.text(Typed.pages(page.content())).strip().split("\\s+"))
          .as("seed %d", seed)
          .containsExactlyElementsOf(page.read);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "90, 0 1 -1 0 612 0",
    "180, -1 0 0 -1 612 792",
    "270, 0 -1 1 0 0 792",
    "0, 0 1 -1 0 612 0"
  })
  void readsTurnedPagesLikeUprightOnes(int rotation, String matrix) {
    Spread page = new Spread(1);
    page.columns(2, 400);
    String upright = page.content();
    assertThat(Typed.text(Typed.pages(matrix + " cm " + upright).page(1, "/Rotate " + rotation)))
        .isEqualTo(Typed.text(Typed.pages(upright)));
  }

  @Test
  void readsATableRowByRowThoughItIsDrawnColumnByColumn() {
    String table =
        lines(50, 500, "Item", "Apples", "Pears")
            + lines(150, 500, "Count", "12", "7")
            + lines(220, 500, "Price", "3.50", "4.10");
    assertThat(paragraphs(table))
        .containsExactly("Item", "Count", "Price", "Apples", "12", "3.50", "Pears", "7", "4.10");
  }

  @Test
  void takesLongDescriptionsBesideFiguresForRows() {
    String[] items = {
      "Design of the first drafts", "Review with all the people", "Delivery of the last files"
    };
    assertThat(paragraphs(lines(50, 500, items) + lines(300, 500, "120", "80", "45")))
        .containsExactly(items[0], "120", items[1], "80", items[2], "45");
  }

  @Test
  void keepsASidebarAndATurnedNoteOutOfTheBody() {
    Spread page = new Spread(2);
    List<String> body = Typed.wrapped(Typed.words(page.random, 120), 55);
    String content =
        lines(420, 583, "A note that stands", "beside the text of", "the page.")
            + "BT /F1 10 Tf 0 1 -1 0 30 500 Tm (Filed in the margin) Tj ET\n"
            + lines(50, 600, body.toArray(String[]::new));
    assertThat(paragraphs(content))
        .containsExactly(
            String.join("\n", body),
            "A note that stands\nbeside the text of\nthe page.",
            "Filed in the margin");
  }

  @Test
  void endsParagraphsAtShortLinesIndentsBulletsAndChangesOfWeight() {
    String content =
        "BT /Bold 10 Tf 50 612 Td (A heading in bold type as long as a line) Tj ET\n"
            + lines(
                50,
                600,
                "The first paragraph has two lines, and a",
                "short last one.",
                "The second fills both of its lines up to",
                "the right margin, and so has no gap too.",
                "   An indent starts the third, which has",
                "two lines that are as full as the others",
                "\\225 A bullet starts an item, which runs on",
                "  to a second line.");
    assertThat(paragraphs(content))
        .extracting(paragraph -> paragraph.substring(0, 10))
        .containsExactly("A heading ", "The first ", "The second", "An indent ", "• A bullet");
  }

  @Test
  void keepsScriptsAndAccentsInTheirWords() {
    String content =
        at(50, 500, "H")
            + "BT /F1 7 Tf 56 498 Td (2) Tj ET BT /F1 10 Tf 60.2 500 Td (O at the cafe) Tj ET\n"
            + "BT /F1 7 Tf 138.2 504 Td (1) Tj ET BT /F1 10 Tf 132.2 500 Td (\\264) Tj ET\n";
    assertThat(paragraphs(content)).containsExactly("H2O at the café1");
  }

  @Test
  void joinsADropCapToItsWord() {
    String content =
        "BT /F1 30 Tf 50 488 Td (O) Tj ET\n"
            + lines(70, 500, "nce there was a letter so", "large that two lines gave")
            + at(50, 476, "way to it.");
    assertThat(paragraphs(content))
        .containsExactly("Once there was a letter so\nlarge that two lines gave\nway to it.");
  }

  @Test
  void readsOverprintedAndRecognizedTextOnce() {
    String content =
        at(50, 500, "Bold words")
            + "BT /F1 10 Tf 50.3 500 Td (Bold words) Tj 3 Tr 1 1 Td (Bold words) Tj"
            + " 0 -100 Td (Only scanned) Tj ET\n"
            + at(700, 300, "Off the page");
    assertThat(paragraphs(content)).containsExactly("Bold words", "Only scanned");
  }

  @Test
  void spellsOutLigaturesAndTakesActualText() {
    String content =
        glyphs("Wide", 50, 500, "\ufb01ne")
            + "/Span<</ActualText(Zucker)>>BDC\n"
            + at(50, 400, "Zuk-")
            + at(50, 388, "ker")
            + "EMC\n";
    assertThat(paragraphs(content)).containsExactly("fine", "Zucker");
  }

  @Test
  void givesRightToLeftTextInTheOrderOfTyping() {
    // Left to right as it lies: a full stop, "gimel dalet" in brackets, Latin, a number, "alef
    // bet".
    String lying = ".(\u05d3\u05d2) PDF file \u05d5 25% \u05d1\u05d0";
    assertThat(paragraphs(glyphs("Wide", 50, 500, lying)))
        .containsExactly("\u05d0\u05d1 25% \u05d5 PDF file (\u05d2\u05d3).");
    assertThat(paragraphs(glyphs("Wide", 50, 500, "\ufee1\ufefc\ufeb3")))
        .containsExactly("\u0633\u0644\u0627\u0645");
  }

  @Test
  void readsRightToLeftColumnsFromTheRight() {
    StringBuilder content = new StringBuilder();
    for (int line = 0; line < 4; line++) {
      content.append(glyphs("Wide", 50, 500 - 12 * line, "\u05d1".repeat(20)));
      content.append(glyphs("Wide", 300, 500 - 12 * line, "\u05d0".repeat(20)));
    }
    assertThat(paragraphs(content.toString()))
        .extracting(paragraph -> paragraph.charAt(0))
        .containsExactly('\u05d0', '\u05d1');
  }

  @Test
  void readsVerticalTextFromTheRight() {
    String inVerticalFont = glyphs("Down", 285, 500, "あいうえお") + glyphs("Down", 300, 500, "日本語の文");
    assertThat(paragraphs(inVerticalFont)).containsExactly("日本語の文\nあいうえお");
    StringBuilder oneByOne = new StringBuilder();
    for (int at = 0; at < 10; at++) {
      String glyph = "日本語の文あいうえお".substring(at, at + 1);
      oneByOne.append(glyphs("Wide", at < 5 ? 300 : 285, 500 - 10 * (at % 5), glyph));
    }
    assertThat(paragraphs(oneByOne.toString())).containsExactly("日本語の文\nあいうえお");
  }

  @Test
  void losesNoLetterOfAPageThatIsNoLayoutAtAll() {
    Random random = new Random(3);
    StringBuilder content = new StringBuilder();
    for (int at = 0; at < 3000; at++) {
      int size = 1 + random.nextInt(random.nextInt(20) == 0 ? 60 : 8);
      String turn = List.of("1 0 0 1", "0 1 -1 0", ".8 .6 -.6 .8", "-1 0 0 1").get(at % 4);
      int x = 100 + random.nextInt(400);
      int y = 100 + random.nextInt(600);
      content.append(
          "BT /Wide %d Tf %s %d %d Tm <%04x> Tj ET\n"
              .formatted(size, turn, x, y, 0x4e00 + at % 251));
    }
    assertThat(Typed.text(Typed.pages(content.toString())).replaceAll("\\s", "")).hasSize(3000);
  }
}
