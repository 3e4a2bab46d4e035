package io.pdfworks.engine.tools.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PipelineTest {
  private static final byte[] A = Pdf.of("A", 3).bytes();
  private static final byte[] B = Pdf.of("B", 2).bytes();
  private static final byte[] BROKEN = Pdf.bytes("%PDF-1.7\nnothing follows");

  @Test
  void givesTheBytesAndTheNameOfItsStepsRunOneByOne() {
    List<String[]> steps =
        List.of(
            new String[] {"merge", "{'bookmarks':'per-file'}"},
            new String[] {"rotate", "{'degrees':90}"},
            new String[] {"header-footer", "{'headerCenter':'{filename}'}"},
            new String[] {"redact", "{'terms':['A2']}"},
            new String[] {"compress", "{}"});
    List<Source> files = List.of(Source.of("a.pdf", withLargeStream()), Source.of("b.pdf", B));
    Answer alone = null;
    for (String[] step : steps) {
      alone = run(step[0], step[1], files);
      files = List.of(Source.of(alone.result.filename(), alone.bytes));
    }

    String list =
        steps.stream()
            .map(step -> "{'tool':'" + step[0] + "','options':" + step[1] + "}")
            .collect(Collectors.joining(","));
    Answer chained = pipeline(list, withLargeStream(), B);

    assertThat(chained.bytes).isEqualTo(alone.bytes);
    assertThat(chained.result.filename()).isEqualTo(alone.result.filename());
    assertThat(chained.result.pageCount()).isEqualTo(5);
  }

  @Test
  void aToolForOneFileRunsOnEach() throws IOException {
    Map<String, Answer> parts =
        pipeline("{'tool':'rotate','options':{'degrees':90}}", A, B).parts();

    assertThat(parts).containsOnlyKeys("a-rotated.pdf", "b-rotated.pdf");
    assertThat(parts.get("b-rotated.pdf").bytes)
        .isEqualTo(run("rotate", "{'degrees':90}", List.of(Source.of("b.pdf", B))).bytes);
  }

  @Test
  void thePartsOfASplitFlowOnAsFiles() throws IOException {
    Answer answer =
        pipeline(
            "{'tool':'split','options':{'every':2}},"
                + "{'tool':'extract-pages','options':{'pages':'last'}},{'tool':'merge'}",
            A,
            B);

    assertThat(answer.pages()).containsExactly("A2", "A3", "B2");
  }

  @Test
  void namesThatRepeatOrDoNotSortAreNumbered() throws IOException {
    List<Source> files =
        List.of(Source.of("z.pdf", A), Source.of("z.pdf", B), Source.of("a.pdf", B));

    Answer answer = run("pipeline", "{'steps':[{'tool':'repair'}]}", files);

    assertThat(answer.parts().keySet())
        .containsExactly("1-z-repaired.pdf", "2-z-repaired.pdf", "3-a-repaired.pdf");
  }

  @Test
  void batesNumbersRunOnPastAFileThatAnEarlierStepCannotRead() throws IOException {
    Answer answer =
        pipeline(
            "{'tool':'repair'},{'tool':'compress'},{'tool':'bates','options':{'digits':2}},{'tool':'merge'}",
            A,
            BROKEN,
            B);

    assertThat(answer.pages()).containsExactly("A101", "A202", "A303", "B104", "B205");
    assertThat(answer.result.warnings())
        .filteredOn(warning -> warning.code().equals("file_skipped"))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("Step 3 (bates)", "“b.pdf”"));
    assertThat(new String(answer.result.artifacts().getLast().content(), UTF_8))
        .contains("b.pdf,,,,0,");
  }

  @Test
  void aFileThatOneStepCouldNotOpenNeverReachesTheResult() throws IOException {
    Answer answer =
        pipeline(
            "{'tool':'redact','options':{'terms':['A1','B1']}},{'tool':'bates','options':{'password':'key'}}",
            locked(A),
            B);

    assertThat(answer.pages()).containsExactly("000001", "B2000002");
    assertThat(answer.warnings()).contains("file_skipped");
  }

  @Test
  void anUnreadableFileFailsAMergeAndIsNamedByItsPlaceInTheCall() {
    ToolException refusal = refusal("{'tool':'repair'},{'tool':'merge'}", A, BROKEN);

    assertThat(refusal.code()).isEqualTo(ToolException.Code.CORRUPT_FILE);
    assertThat(refusal.param()).isEqualTo("file[1]");
    assertThat(refusal.getMessage()).startsWith("Step 1 (repair): “b.pdf”");
  }

  @Test
  void aFileWithNoHitPassesOnWithAWarning() throws IOException {
    Answer answer = pipeline("{'tool':'redact','options':{'terms':['A2']}}", A, B);

    assertThat(answer.parts().get("a-redacted.pdf").pages()).containsExactly("A1", "", "A3");
    assertThat(answer.parts().get("b.pdf").bytes).isEqualTo(B);
    assertThat(answer.result.parts()).extracting(Result.Part::pageCount).containsExactly(3, 2);
    assertThat(answer.result.warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).contains("“b.pdf”", "passed on"));
  }

  @Test
  void aLoneFileWithNoHitIsRefusedUnlessThatIsAllowed() {
    String step = "{'tool':'redact','options':{'terms':['absent']}}";

    assertThat(refusal(step, A).code()).isEqualTo(ToolException.Code.NO_MATCHES);
    Answer allowed = Run.tool("pipeline", "{'allowNoMatches':true,'steps':[" + step + "]}", A);
    assertThat(allowed.bytes).isEqualTo(A);
    assertThat(allowed.warnings()).containsExactly("term_not_found");
  }

  @Test
  void theArtifactsOfAllStepsAreKeptUnderNamesOfTheirOwn() {
    List<Source> files = List.of(Source.of("same.pdf", A), Source.of("same.pdf", A));
    String redact = "{'terms':['A2']}";
    int reports = run("redact", redact, files.subList(0, 1)).result.artifacts().size();

    Answer answer =
        run(
            "pipeline",
            "{'steps':[{'tool':'redact','options':" + redact + "},{'tool':'bates'}]}",
            files);

    assertThat(answer.result.artifacts())
        .extracting(Result.Artifact::filename)
        .hasSize(2 * reports + 1)
        .doesNotHaveDuplicates()
        .endsWith("000001-index.csv");
  }

  @Test
  void passwordsOpenTheFilesOfTheCall() throws IOException {
    String steps = "'steps':[{'tool':'repair'},{'tool':'merge'}]";

    Answer answer = Run.tool("pipeline", "{'passwords':['','key']," + steps + "}", A, locked(B));

    assertThat(answer.pages()).containsExactly("A1", "A2", "A3", "B1", "B2");
    assertThat(answer.warnings()).containsExactly("protection_removed");
  }

  @Test
  void aPipelineThatEndsByProtectingDoesNotWarnThatTheResultIsOpen() {
    Answer answer =
        pipeline(
            "{'tool':'repair','options':{'password':'key'}},{'tool':'protect','options':{'userPassword':'new'}}",
            locked(B));

    assertThat(answer.warnings()).isEmpty();
  }

  @Test
  void anExtraFileGoesToItsStepAndDoesNotFlow() throws IOException {
    byte[] artwork = Pdf.of("Draft", 1).bytes();

    Answer answer = pipeline("{'tool':'watermark','extraFiles':[1]}", artwork, A, B);

    assertThat(answer.parts()).hasSize(2);
    assertThat(List.copyOf(answer.parts().values()).get(1).bytes)
        .isEqualTo(Run.tool("watermark", "{}", B, artwork).bytes);
  }

  @Test
  void compareTakesTheTwoFilesThatFlowOrSetsEachAgainstAnExtraOne() throws IOException {
    String compare = "{'tool':'compare','options':{'format':'json'}";

    assertThat(pipeline(compare + "}", A, B).bytes)
        .isEqualTo(Run.tool("compare", "{'format':'json'}", A, B).bytes);
    assertThat(pipeline(compare + ",'extraFiles':[1]}", A, B, B, B).parts()).hasSize(3);
  }

  @Test
  void anOptionThatGivesNoPdfIsRefusedWhenTheNextStepGetsItsAnswer() {
    ToolException refusal =
        refusal("{'tool':'redact','options':{'terms':['A'],'dryRun':true}},{'tool':'repair'}", A);

    assertThat(refusal.param()).isEqualTo("steps[1].tool");
    assertThat(refusal.getMessage()).contains(".json", "Make step 1 the last");
  }

  @Test
  void aPageThatAnEarlierStepTookAwayIsBlamedOnTheOptionThatAsksForIt() {
    ToolException refusal =
        refusal(
            "{'tool':'delete-pages','options':{'pages':'3'}},{'tool':'extract-pages','options':{'pages':'3'}}",
            A);

    assertThat(refusal.code()).isEqualTo(ToolException.Code.PAGE_OUT_OF_RANGE);
    assertThat(refusal.param()).isEqualTo("steps[1].options.pages");
  }

  @Test
  void whatIsHeldBetweenStepsIsLimitedButCopiedStreamsTakeNoRoom() {
    Limits limits = new Limits(1 << 30, 100, 100, 100, 1 << 30, 1 << 20, 1, 1 << 20, 20_000);
    String steps = "{'steps':[{'tool':'repair'},{'tool':'repair'},{'tool':'repair'}]}";

    assertThat(Run.within(limits, Monitor.NONE, "pipeline", steps, withLargeStream()).bytes)
        .hasSizeGreaterThan(1_000_000);
    byte[][] many = Collections.nCopies(40, A).toArray(byte[][]::new);
    ToolException refusal = Run.refusalWithin(limits, "pipeline", steps, many);
    assertThat(refusal.code()).isEqualTo(ToolException.Code.LIMIT_EXCEEDED);
    assertThat(refusal.param()).isEqualTo("steps[0]");
  }

  @Test
  void aStepGetsNoMoreFilesThanACallMay() {
    Limits twoFiles = new Limits(1 << 30, 100, 2, 100, 1 << 30, 1 << 20, 1);
    String steps = "{'steps':[{'tool':'split','options':{'every':1}},{'tool':'repair'}]}";

    assertThat(Run.refusalWithin(twoFiles, "pipeline", steps, A).param()).isEqualTo("steps[1]");
  }

  @Test
  void progressRisesThroughAllStepsAndCancelStopsALaterOne() {
    List<Integer> seen = new ArrayList<>();
    Monitor impatient =
        new Monitor() {
          @Override
          public void progress(int percent, String stage) {
            seen.add(percent);
          }

          @Override
          public boolean isCanceled() {
            return !seen.isEmpty() && seen.getLast() > 70;
          }
        };
    String steps = "{'steps':[{'tool':'repair'},{'tool':'repair'}]}";

    assertThatThrownBy(() -> Run.within(Limits.DEFAULT, impatient, "pipeline", steps, A, B))
        .isInstanceOf(CanceledException.class);
    assertThat(seen).isSorted().doesNotHaveDuplicates().hasSizeGreaterThan(8);
    assertThat(seen.getLast()).isLessThan(80);
  }

  private static byte[] withLargeStream() {
    return Pdf.of("A", 3).stream(900, "", "scan".repeat(300_000))
        .page(1, "/PieceInfo<</Scanner<</Private 900 0 R>>>>")
        .bytes();
  }

  private static byte[] locked(byte[] file) {
    return Run.tool("protect", "{'userPassword':'key'}", file).bytes;
  }

  private static Answer pipeline(String steps, byte[]... files) {
    return Run.tool("pipeline", "{'steps':[" + steps + "]}", files);
  }

  private static ToolException refusal(String steps, byte[]... files) {
    return Run.refusal("pipeline", "{'steps':[" + steps + "]}", files);
  }

  private static Answer run(String tool, String options, List<Source> files) {
    Request request = new Request(tool, files, options.replace('\'', '"'), Run.NOW);
    return Run.request(Limits.DEFAULT, Monitor.NONE, request);
  }
}
