package io.pdfworks.engine.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

/** What is written is read back by commonmark-java. */
class MarkdownWriterTest {
  private static final List<String> BITS =
      List.of(
          "word", " ", " ", "\n", "*", "**", "_", "`", "#", "- ", "1. ", "2)", "[", "](x)", "<b>",
          "&amp;", "&", ";", "|", "---", "=", ">", "!", "\\", "~~~", ".", "(", "é", "語", "+", ":");

  @Test
  void anyTextInAnyLookAndRoleComesBackAsThatText() {
    Random random = new Random(1);
    for (int round = 0; round < 4000; round++) {
      List<Run> runs = new ArrayList<>(List.of(Run.of(random.nextBoolean() ? "" : "a")));
      for (int count = random.nextInt(8); count >= 0; count--) {
        Set<Trait> traits =
            List.of(
                    Set.<Trait>of(),
                    Set.of(Trait.BOLD),
                    Set.of(Trait.ITALIC),
                    Set.of(Trait.BOLD, Trait.ITALIC),
                    Set.of(Trait.MONOSPACED),
                    Set.of(Trait.RAISED))
                .get(random.nextInt(6));
        Link link = random.nextInt(6) == 0 ? Link.to("https://example.com/a(b)|c") : null;
        runs.add(new Run(BITS.get(random.nextInt(BITS.size())), Look.of(traits), link));
      }
      Role role =
          List.of(Role.BODY, Role.HEADING, Role.BULLETED, Role.QUOTE, Role.CODE).get(round % 5);
      Paragraph paragraph = Paragraph.of(role, 1, "", runs);
      Element element = round % 15 == 0 ? cell(paragraph) : paragraph;

      String markdown = write(element);

      String shown =
          html(markdown)
              .replaceAll("<[^>]*>", "")
              .replace("&lt;", "<")
              .replace("&gt;", ">")
              .replace("&amp;", "&");
      assertThat(shown.replaceAll("\\s", ""))
          .as(markdown)
          .isEqualTo(paragraph.text().replaceAll("\\s", ""));
    }
  }

  @Test
  void emphasisAndLinksStandWhereTheyStood() {
    Look bold = Look.of(Set.of(Trait.BOLD));
    List<Run> runs =
        List.of(
            new Run("Note", bold, null),
            Run.of(": see "),
            new Run("the map ", bold, Link.to("https://example.com/map")),
            Run.of("first."));

    assertThat(html(write(Paragraph.of(Role.BODY, 0, "", runs))))
        .isEqualTo(
            "<p><strong>Note</strong>: see <strong><a href=\"https://example.com/map\">the map</a></strong> first.</p>\n");
  }

  @Test
  void aListKeepsItsNumbersLettersAndDepth() {
    String markdown =
        write(
            item(1, "9.", "Nine"),
            item(2, "3.", "Three"),
            item(2, "(b)", "Bee"),
            item(1, "10.", "Ten"));

    assertThat(html(markdown).replaceAll("\n|</?p>", ""))
        .isEqualTo(
            "<ol start=\"9\"><li>Nine<ol start=\"3\"><li>Three</li></ol><ul><li>(b) Bee</li></ul></li><li>Ten</li></ol>");
  }

  private static Paragraph item(int level, String marker, String text) {
    return Paragraph.of(Role.NUMBERED, level, marker, List.of(Run.of(text)));
  }

  private static Table cell(Paragraph paragraph) {
    return new Table(
        1,
        List.of(0.0),
        1,
        List.of(new Table.Cell(0, 0, 1, 1, List.of(paragraph), null)),
        false,
        false,
        Box.NONE);
  }

  private static String write(Element... body) {
    return MarkdownWriter.write(
            new Prose("", "", List.of(Folio.of(1, List.of(body)))), new Progress(Monitor.NONE))
        .text();
  }

  private static String html(String markdown) {
    var extensions = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(extensions)
        .build()
        .render(Parser.builder().extensions(extensions).build().parse(markdown));
  }
}
