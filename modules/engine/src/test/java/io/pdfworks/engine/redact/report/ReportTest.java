package io.pdfworks.engine.redact.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Preset;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final String INPUT = "a1".repeat(32);
  private static final String OUTPUT = "b2".repeat(32);

  @Test
  void theJsonCountsByPageAndPlace() {
    Result.Artifact artifact = artifacts(report(Report.Verdict.PASS, 2, List.of())).get(1);
    JsonObject json = Json.parse(new String(artifact.content(), UTF_8)).asObject();

    assertThat(artifact.filename()).isEqualTo("deed-report.json");
    assertThat(json.getString("verdict", "")).isEqualTo("pass");
    assertThat(json.get("output").asObject().getString("sha256", "")).isEqualTo(OUTPUT);
    assertThat(json.get("totals").asObject().getInt("glyphs", 0)).isEqualTo(21);
    assertThat(json.get("pages").asArray().get(1).toString())
        .isEqualTo(
            """
            {"page":2,"regions":0,"matches":1,"glyphs":14,"images":0,"drawings":0,\
            "annotations":0,"boxes":0}\
            """);
    assertThat(json.get("places").toString())
        .contains("\"Bookmarks\",\"removed\":3,\"checked\":true")
        .contains("\"Attachments\",\"removed\":0,\"checked\":false");
  }

  @Test
  void thePdfGivesTheVerdictTheFingerprintsAndEachPlace() throws IOException {
    assertThat(textOf(report(Report.Verdict.PASS, 2, List.of())))
        .contains("Passed", INPUT, OUTPUT, "14 November 2023, 22:13 UTC")
        .contains("2 search terms, 1 marked area and dates")
        .contains("Bookmarks 3 Checked", "Attachments 0 Not checked")
        .doesNotContain("Incomplete");
  }

  @Test
  void anIncompleteReportNamesThePagesToLookThrough() throws IOException {
    assertThat(textOf(report(Report.Verdict.INCOMPLETE, 9, List.of(1, 2, 3, 7, 9))))
        .contains("Incomplete", "such as scans: 1-3, 7 and 9.")
        .doesNotContain("Passed");
  }

  @Test
  void aLongReportListsEveryPageWithinItsMargins() throws IOException {
    List<Integer> odd = IntStream.range(0, 750).mapToObj(n -> 2 * n + 1).toList();

    assertThat(textOf(report(Report.Verdict.INCOMPLETE, 1500, odd)))
        .contains("1497 and 1499.")
        .contains(IntStream.rangeClosed(1, 1500).mapToObj(page -> " " + page + " 0 1 ").toList());
  }

  private static Report report(Report.Verdict verdict, int pages, List<Integer> picturePages) {
    Tally tally = new Tally();
    for (int page = 1; page <= pages; page++) {
      tally.add(page, Tally.Kind.MATCHES, 1);
      tally.add(page, Tally.Kind.GLYPHS, 7 * page);
    }
    tally.add(Place.BOOKMARKS, 3);
    return new Report(
        verdict,
        Moment.ofEpochMillis(1_700_000_000_000L),
        pages,
        INPUT,
        OUTPUT,
        new Report.Asked(2, 0, List.of(Preset.DATE), 1),
        tally,
        List.of(Place.PAGE_TEXT, Place.BOOKMARKS),
        picturePages,
        List.of(),
        0,
        0,
        0,
        new Report.SecondOpinion(pages, pages, List.of()));
  }

  private static List<Result.Artifact> artifacts(Report report) {
    return report.artifacts("deed", new Progress(Monitor.NONE));
  }

  /** On one line. Fails if a letter stands within half an inch of the paper's edge. */
  private static String textOf(Report report) throws IOException {
    PDFTextStripper stripper =
        new PDFTextStripper() {
          @Override
          protected void writeString(String text, List<TextPosition> letters) throws IOException {
            TextPosition last = letters.getLast();
            assertThat(last.getEndX()).as(text).isBetween(36f, 576f);
            assertThat(last.getY()).as(text).isBetween(36f, 756f);
            super.writeString(text, letters);
          }
        };
    try (PDDocument pdf = Loader.loadPDF(artifacts(report).get(0).content())) {
      return stripper.getText(pdf).replaceAll("\\s+", " ");
    }
  }
}
