package io.pdfworks.engine.tools.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.tools.Admission;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is decided before any file is read: the engine's check is given none. */
class StepsTest {
  private static final Engine ENGINE = new Engine(Limits.DEFAULT, new PackagedHost());

  private record Stub(ToolSpec spec) implements Tool {
    @Override
    public Result run(Workbench bench) {
      throw new UnsupportedOperationException();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'tool':'repair'},{'tool':'repair'},{'tool':'rotate','options':{'degrees':45}} | steps[2].options.degrees | Step 3 (rotate)
          {'tool':'rotate','options':{'degres':90}}                 | steps[0].options.degres       | degrees
          {'tool':'repair'},{'tool':'protect'}                      | steps[1].options.userPassword | required
          {'tool':'repair'},{'tool':'bates','options':{'digits':0}} | steps[1].options.digits       | whole number
          {'tool':'merge','options':{'ranges':['1']}}               | steps[0].options.ranges       | 2 files
          {'tool':'compres'}                                        | steps[0].tool                 | compress
          {'tool':'pipeline'}                                       | steps[0].tool                 | List its steps
          {'tool':'repair','options':[]}                            | steps[0].options              | object
          {'tool':'inspect'},{'tool':'repair'}                      | steps[1].tool                 | gives no PDF
          {'tool':'pdf-to-images'},{'tool':'compress'}              | steps[1].tool                 | gives pictures
          {'tool':'repair'},{'tool':'images-to-pdf'}                | steps[1].tool                 | no pictures
          {'tool':'repair','extraFiles':[2]}                        | steps[0].extraFiles           | no extra file
          {'tool':'watermark','extraFiles':[3]}                     | steps[0].extraFiles           | has 2 files
          {'tool':'attachments','extraFiles':[1,2]}                 | steps                         | leaves none
          ""                                                        | steps                         | empty
          """)
  void aMistakeIsNamedByItsPlace(String steps, String param, String words) {
    ToolException refusal = refusal(steps);

    assertThat(refusal.code()).isEqualTo(ToolException.Code.INVALID_OPTION);
    assertThat(refusal.param()).isEqualTo(param);
    assertThat(refusal.getMessage()).contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'tool':'pdf-to-images'},{'tool':'images-to-pdf'},{'tool':'inspect'}",
        "{'tool':'split','options':{'every':1}},{'tool':'merge','options':{'ranges':['1','1','1']}}"
      })
  void whatMayFitIsLetThrough(String steps) {
    assertThat(check(steps)).isEqualTo(Workload.ENGINE);
  }

  @Test
  void stepsAreLimitedInNumber() {
    String most = String.join(",", Collections.nCopies(Steps.MOST, "{'tool':'repair'}"));

    assertThat(check(most)).isEqualTo(Workload.ENGINE);
    assertThat(refusal(most + ",{'tool':'repair'}").code())
        .isEqualTo(ToolException.Code.LIMIT_EXCEEDED);
  }

  @Test
  void onlyAStepWithEditsMayHaveLargeOptions() {
    String options = "'options':{'password':'" + "x".repeat(2 << 20) + "'";

    assertThat(check("{'tool':'edit'," + options + ",'list':'1'}}")).isEqualTo(Workload.ENGINE);
    ToolException refusal = refusal("{'tool':'repair'," + options + "}}");
    assertThat(refusal.param()).isEqualTo("steps[0].options");
    assertThat(refusal.getMessage()).contains("1 MB");
  }

  @Test
  void oneServerStepMakesAServerPipeline() {
    ToolSpec here = ToolSpec.forOneFile("here", "", "", "", "", List.of());
    ToolSpec there =
        ToolSpec.forOneFile("there", "", "", "", "", List.of()).runningOn(ToolSpec.Location.SERVER);
    Tool pipeline = new Pipeline(List.of(new Stub(here), new Stub(there)));

    assertThat(List.of("{'tool':'here'}", "{'tool':'here'},{'tool':'there'}"))
        .map(steps -> pipeline.workload(Admission.check(pipeline, json(steps), 1, Limits.DEFAULT)))
        .containsExactly(Workload.ENGINE, Workload.CONVERT);
  }

  private static Workload check(String steps) {
    return ENGINE.check("pipeline", json(steps), 2);
  }

  private static ToolException refusal(String steps) {
    return catchThrowableOfType(ToolException.class, () -> check(steps));
  }

  private static String json(String steps) {
    return ("{'steps':[" + steps + "]}").replace('\'', '"');
  }
}
