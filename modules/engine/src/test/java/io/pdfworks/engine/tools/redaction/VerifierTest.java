package io.pdfworks.engine.tools.redaction;

import static io.pdfworks.engine.tools.redaction.Samples.FONTS;
import static io.pdfworks.engine.tools.redaction.Samples.FORM;
import static io.pdfworks.engine.tools.redaction.Samples.line;
import static io.pdfworks.engine.tools.redaction.Samples.page;
import static io.pdfworks.engine.tools.redaction.Samples.redact;
import static io.pdfworks.engine.tools.redaction.Samples.region;
import static io.pdfworks.engine.tools.redaction.Samples.report;
import static io.pdfworks.engine.tools.redaction.Samples.withBoard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Examiner;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.redact.Step;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.tools.Workbench;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VerifierTest {
  private static final String OPTIONS =
      "{'terms':['Zebulon'],'regions':[" + region(1, 110, 10, 80, 40) + "]}";

  private final ByteArrayOutputStream answer = new ByteArrayOutputStream();

  /** Gives every step something to remove. */
  private static Pdf everything() {
    String fonts = "/Resources<<" + FONTS + ">>";
    String content =
        "% a comment\nBT /U 12 Tf 10 80 Td (Acme, Zebulon) Tj ET "
            + "q 40 0 0 40 90 20 cm /Im Do Q 150 20 m 160 45 170 15 180 40 c S";
    return withBoard(page(content))
        .page(1, "/Resources<</Font<</U 1001 0 R>>/XObject<</Im 1000 0 R/Unused 1003 0 R>>>>")
        .object(1001, "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/ToUnicode 1002 0 R>>")
        .stream(
            1002,
            "",
            "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <20> <7e> <0020> endbfrange")
        .stream(
            1003, "/Subtype/Image/Width 2/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8", "ab")
        .page(
            1,
            "/Annots[<</Subtype/Text/Rect[120 20 140 40]/Contents(A note)>>"
                + "<</Subtype/Stamp/Rect[0 0 80 40]/AP<</N 1004 0 R>>/MK<</I 1005 0 R>>>>]")
        .stream(1004, FORM + fonts, line(20, 20, "Zebulon"))
        .stream(1005, FORM + fonts, line(20, 20, "Zebulon"))
        .catalog("/OpenAction<</S/JavaScript/JS(go)>>")
        .bookmarks(List.of("/Title(About Zebulon)/Dest[11 0 R/Fit]"));
  }

  @Test
  void withEveryStepTheFilePasses() {
    assertThat(report(redact(OPTIONS, everything())).getString("verdict", "")).isEqualTo("pass");
  }

  @ParameterizedTest
  @EnumSource(Step.class)
  void withAnyOneStepLeftOutTheResultIsDiscarded(Step omitted) {
    Place expected =
        switch (omitted) {
          case GLYPHS -> Place.PAGE_TEXT;
          case PIXELS -> Place.IMAGES;
          case INK -> Place.DRAWINGS;
          case ANNOTATIONS, APPEARANCES -> Place.ANNOTATIONS;
          case UNPLACED_TEXT -> Place.UNPLACED_TEXT;
          case CONTENT_NOTES -> Place.CONTENT_NOTES;
          case STRINGS -> Place.BOOKMARKS;
          case HIDDEN_DATA -> Place.SCRIPTS;
          case UNUSED_RESOURCES -> Place.UNUSED_RESOURCES;
          case FONTS -> Place.FONTS;
          case BOXES -> Place.BOXES;
        };

    ToolException refusal = refusal(EnumSet.complementOf(EnumSet.of(omitted)), new PackagedHost());

    assertThat(refusal.getMessage()).contains(expected.description()).doesNotContain("Zebulon");
  }

  @Test
  void textThatOnlyTheSecondReaderSeesIsEnough() {
    Host host = seeing("Acme, and Zebulon too", new Examiner.Sighting(0, 1));

    assertThat(refusal(EnumSet.allOf(Step.class), host).getMessage())
        .contains("second reader", "page 1");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "0, 0.6"})
  void aGlyphInARegionOrAHoleInItsBoxIsEnough(int glyphs, double darkShare) {
    Host host = seeing("Acme,", new Examiner.Sighting(glyphs, darkShare));

    assertThat(refusal(EnumSet.allOf(Step.class), host).getMessage()).contains("second reader");
  }

  @Test
  void aPageThatTheSecondReaderCannotReadNeverPasses() throws IOException {
    Result result = run(EnumSet.allOf(Step.class), seeing(null, new Examiner.Sighting(0, 1)));

    assertThat(report(new Answer(result, answer.toByteArray())).getString("verdict", ""))
        .isEqualTo("incomplete");
  }

  @Test
  void wordsThatMeetAcrossABoxAreNoSurvivor() throws IOException {
    Answer result =
        redact("{'terms':['Zebulon','Acme Ltd']}", page(line(10, 50, "Acme Zebulon Ltd")));

    assertThat(Seen.in(result).text()).isEqualTo("AcmeLtd");
  }

  @Test
  void cellsThatTheSecondReaderRunsTogetherAreNoSurvivor() throws IOException {
    Pdf pdf = page(line(10, 80, "the end") + line(100, 50, "WEIGHT") + line(10, 50, "HEIGHT"));

    assertThat(Seen.in(redact("{'terms':['the']}", pdf)).text()).isEqualTo("endWEIGHTHEIGHT");
  }

  private ToolException refusal(Set<Step> steps, Host host) {
    ToolException refusal = catchThrowableOfType(ToolException.class, () -> run(steps, host));
    assertThat(refusal).as("a refusal").isNotNull();
    assertThat(refusal.code()).isEqualTo(ToolException.Code.REDACTION_VERIFICATION_FAILED);
    assertThat(answer.size()).as("bytes that reached the caller").isZero();
    return refusal;
  }

  private Result run(Set<Step> steps, Host host) throws IOException {
    Redact tool = new Redact(steps);
    String json = OPTIONS.replace('\'', '"');
    Request request =
        new Request("redact", List.of(Source.of("a.pdf", everything().bytes())), json, Run.NOW);
    Options options = Options.parse(json, tool.spec().options(), json.length() * 4);
    return tool.run(
        Workbench.of(request, options, Limits.DEFAULT, host, answer::write, Monitor.NONE));
  }

  /** Stands in for a reader that disagrees with the engine, which a real one rarely does. */
  private static Host seeing(String text, Examiner.Sighting sighting) {
    return new PackagedHost() {
      @Override
      public Examiner examiner() {
        return (_, _) ->
            new Examiner.Opinion() {
              @Override
              public String text(int page) {
                return text;
              }

              @Override
              public List<Examiner.Sighting> sightings(int probe) {
                return List.of(sighting);
              }

              @Override
              public void close() {}
            };
      }
    };
  }
}
