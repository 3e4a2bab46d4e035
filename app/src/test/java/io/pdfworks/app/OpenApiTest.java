package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.pdfworks.engine.Catalogue;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.platform.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The committed OpenAPI document is the server's, and only grows. {@code -DupdateDocs} rewrites it.
 */
class OpenApiTest {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final JsonNode served =
      TestServer.SHARED.anonymous().get("/openapi.json").expect(200).json();

  @Test
  void theCommittedCopyIsCurrentAndNothingInItIsBroken() throws IOException {
    assertThat(Breaks.between(JSON.readTree(Described.FILE), served))
        .as("Changes that would break callers")
        .isEmpty();

    if (System.getProperty("updateDocs") != null) {
      Files.writeString(Described.FILE, served.toPrettyString() + "\n");
    }

    assertThat(JSON.readTree(Described.FILE).equals(served))
        .as("docs/openapi.json is current: see docs/architecture/development.md")
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          /paths                                        | /v1/batches   |                    | is gone
          /paths/~1v1~1jobs/post/responses              | 202           |                    | is gone
          /paths/~1v1~1jobs/get                         | parameters    | []                 | is gone
          /components/schemas/Job/properties            | tool          |                    | is gone
          /components/schemas/Job                       | required      | ["id"]             | promises less
          /components/schemas/Job/properties/progress   | type          | ["integer","null"] | another type
          /components/schemas/CompressOptions           | required      | ["level"]          | needs more
          /components/schemas/CompressOptions/properties/level | enum   | ["strong"]         | lost a value
          /components/schemas/BatesOptions/properties/start | default   | 2                  | another default
          /components/schemas/BatesOptions/properties/start | maximum   | 9                  | lower maximum
          /components/schemas/NoteEdit/properties       | text          |                    | its kinds
          """)
  void aBreakingChangeIsFound(String owner, String member, String value, String complaint) {
    JsonNode changed = served.deepCopy();
    if (value == null) {
      changed.withObject(owner).remove(member);
    } else {
      changed.withObject(owner).set(member, JSON.readTree(value));
    }

    assertThat(Breaks.between(served, changed)).anyMatch(found -> found.contains(complaint));
    assertThat(Breaks.between(changed, served))
        .as("the same change, undone")
        .allMatch(found -> found.contains("default"));
  }

  @Test
  void anAnswerThatDiffersFromItsDescriptionIsFound() {
    Client client = TestServer.SHARED.newOwner();
    ObjectNode job = client.job(client.rotate(client.upload(Pdfs.of("one")))).json().asObject();

    assertThat(Described.faults("Job", job.put("state", "asleep").put("surprise", 1).without("id")))
        .hasSize(3);
  }

  @Test
  void everyToolsExampleIsAccepted() {
    for (ToolSpec tool : Catalogue.tools()) {
      String name =
          served
                  .path("paths")
                  .path("/v1/tools/" + tool.slug())
                  .at("/post/operationId")
                  .asString()
                  .replace("run", "")
              + "Options";
      JsonNode example = served.at("/components/schemas/" + name + "/examples/0");

      assertThat(Described.faults(name, example)).as(tool.slug()).isEmpty();
      assertThatCode(() ->
              Tools.bean(Engine.class)
                  .check(tool.slug(), example.toString(), tool.inputs().minFiles()))
          .as(tool.slug())
          .doesNotThrowAnyException();
    }
  }

  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void everyErrorCodeHasAPage(ErrorCode code) {
    assertThat(
            TestServer.SHARED.anonymous().get("/docs/errors/" + code.wireName()).expect(200).text())
        .contains("<h1>" + code.wireName(), "HTTP " + code.status())
        .containsPattern("What to do</h2><p>\\w");
  }
}
