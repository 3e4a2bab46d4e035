package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorEnvelopeTest {
  private final Client client = TestServer.SHARED.newOwner();

  @ParameterizedTest
  @CsvSource({
    "GET, /v1/nothing, 404, not_found",
    "POST, /v1/nothing, 404, not_found",
    "POST, /nothing, 404, not_found",
    "GET, /internal/nothing, 404, not_found",
    "GET, /assets/nothing.js, 404, not_found",
    "GET, /v1/jobs/job_%00, 400, invalid_request",
    "GET, /v1/jobs/a%2Fb, 400, invalid_request",
    "GET, /v1/jobs;x, 400, invalid_request",
    "GET, /v1/jobs?limit=%ff, 400, invalid_request",
    "GET, /v1/jobs?limit=many, 400, invalid_request",
    "GET, /v1/jobs?limit=0, 400, invalid_request",
    "GET, /v1/jobs?cursor=1, 400, invalid_request",
    "GET, /v1/tools/merge, 405, invalid_request",
    "TRACE, /v1/jobs, 405, invalid_request",
    "POST, /v1/tools/merge, 415, invalid_request",
    "POST, /v1/jobs, 415, invalid_request"
  })
  void whereverARequestIsRefusedTheAnswerIsTheEnvelope(
      String method, String path, int status, String code) {
    assertThat(client.call(method, path).expectError(status, code).path("type").asString())
        .isEqualTo("invalid_request_error");
  }

  @Test
  void soItIsForHeadersThatTomcatRefusesAndForAClientThatWantsNoJson() {
    client.get("/v1/jobs", "X-Padding", "x".repeat(20_000)).expectError(400, "invalid_request");
    client.get("/v1/jobs", "Accept", "text/csv").expectError(406, "invalid_request");
  }

  @Test
  void aWrongMethodIsToldTheRightOnes() {
    assertThat(client.call("PUT", "/v1/jobs").header("Allow")).contains("GET", "POST");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'tool':              | line 1",
        "[]                    | one well-formed JSON object",
        "{'tool':'repair'} {}  | one well-formed JSON object",
        "{'tol':'repair'}      | This route takes",
        "{'documentIds':{}}    | wrong type",
        "{}                    | names no tool"
      })
  void badJsonIsExplained(String body, String explanation) {
    assertThat(
            client
                .post("/v1/jobs", body)
                .expectError(400, "invalid_request")
                .path("message")
                .asString())
        .contains(explanation);
  }

  @Test
  void anEndlessJsonBodyIsCutOff() {
    Answer answer = client.post("/v1/jobs", "{'options':'" + "x".repeat(21 << 20) + "'}");

    assertThat(answer.expectError(422, "limit_exceeded").toString())
        .contains("PDFWORKS_MAX_EDITS_SIZE");
  }

  @Test
  void theDocsUrlLeadsToTheCodeOnThisServer() {
    String docsUrl =
        client.get("/v1/nothing").expectError(404, "not_found").path("docsUrl").asString();

    assertThat(docsUrl).startsWith(client.url());
    assertThat(client.withKey(null).get(docsUrl).expect(200).text()).contains("<h1>not_found");
  }
}
