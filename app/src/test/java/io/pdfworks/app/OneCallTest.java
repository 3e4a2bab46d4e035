package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class OneCallTest {
  private static final String MERGE = "/v1/tools/merge";
  private static final String ROTATE = "/v1/tools/rotate";
  private static final String TURN = "{'degrees':90}";

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  @Test
  void theCatalogueIsOpenToAllAndStatesThisServersLimits() {
    JsonNode merge = server.anonymous().get("/v1/tools").expect(200).json().path("data").path(0);

    assertThat(merge.path("slug").asString()).isEqualTo("merge");
    assertThat(merge.path("maxFiles").asInt()).isEqualTo(TestServer.MAX_FILES);
  }

  @Test
  void filesKeepTheirOrderWhereverTheOptionsStand() {
    Form form =
        new Form()
            .file("z.pdf", Pdfs.of("z1", "z2"))
            .options("{'ranges':['2','1']}")
            .file("a.pdf", Pdfs.of("a1"));

    Answer answer = client.post(MERGE, form).expect(200);

    assertThat(answer.header("Content-Type")).isEqualTo("application/pdf");
    assertThat(Pdfs.labels(answer.bytes())).containsExactly("z2", "a1");
  }

  @Test
  void withATimestampTheBytesAreTheEnginesOwn() throws IOException {
    byte[] input = Pdfs.repeating("x".repeat(3000), 100);
    Instant moment = Instant.parse("2026-01-31T12:00:00Z");
    var direct = new ByteArrayOutputStream();
    var request =
        new Request(
            "rotate",
            List.of(Source.of("input.pdf", input)),
            "{\"degrees\":90}",
            moment.toEpochMilli());
    new Engine(Limits.DEFAULT, new PackagedHost()).run(request, direct::write, Monitor.NONE);

    Form form =
        Form.of(input).options(TURN).field("deterministicTimestamp", "2026-01-31T13:00:00+01:00");

    assertThat(client.post(ROTATE, form).expect(200).bytes()).isEqualTo(direct.toByteArray());
  }

  @Test
  void nothingIsKeptOfASuccessAFailureOrARefusal() {
    List<String> before = server.blobs();

    client.post(ROTATE, Form.of(Pdfs.of("a")).options(TURN)).expect(200);
    client
        .post(ROTATE, Form.of(Pdfs.locked("secret", "a")).options(TURN))
        .expectError(422, "password_required");
    client
        .post(ROTATE, Form.of(Pdfs.of("a")).options("{'degrees':45}"))
        .expectError(400, "invalid_option");
    client
        .post(MERGE, Form.of(Pdfs.of("a")).file("b.pdf", new byte[0]))
        .expectError(422, "empty_file");

    assertThat(before).containsAll(server.blobs());
    assertThat(client.get("/v1/jobs").json().path("data")).isEmpty();
  }

  @Test
  void warningsAreListedByCodeInAHeader() {
    Form form = Form.of(Pdfs.locked("secret", "a")).options("{'degrees':90,'password':'secret'}");

    assertThat(client.post(ROTATE, form).expect(200).header("PDFWorks-Warnings"))
        .isEqualTo("protection_removed");
  }

  @Test
  void includeArtifactsMakesTheAnswerAZip() throws IOException {
    Answer answer =
        client
            .post(ROTATE, Form.of(Pdfs.of("a")).options(TURN).field("includeArtifacts", "true"))
            .expect(200);

    try (var zip = new ZipInputStream(new ByteArrayInputStream(answer.bytes()))) {
      assertThat(zip.getNextEntry().getName()).endsWith(".pdf");
      assertThat(Pdfs.labels(zip.readAllBytes())).containsExactly("a");
    }
  }

  @Test
  void respondAsyncGivesAJobWhoseResultIsKept() {
    Answer accepted =
        client
            .post(ROTATE, Form.of(Pdfs.of("a")).options(TURN), "Prefer", "wait=0, respond-async")
            .expect(202);

    String output = client.awaitState(accepted.field("id"), "succeeded").field("outputDocumentId");

    assertThat(accepted.header("Location")).isEqualTo("/v1/jobs/" + accepted.field("id"));
    assertThat(Pdfs.labels(client.content(output).expect(200).bytes())).containsExactly("a");
  }

  @Test
  void aSmallJobDoesNotWaitForAPoll() {
    Form form = Form.of(Pdfs.of("a")).options(TURN);
    long fastest = Long.MAX_VALUE;
    for (int i = 0; i < 50 && fastest >= 200; i++) {
      long start = System.nanoTime();
      client.post(ROTATE, form).expect(200);
      fastest = Math.min(fastest, (System.nanoTime() - start) / 1_000_000);
    }

    assertThat(fastest).as("milliseconds; the quickest poll takes 250").isLessThan(200);
  }

  @Test
  void eachLimitIsNamedWhenItIsPassed() {
    var crowd = new Form();
    IntStream.rangeClosed(0, TestServer.MAX_FILES).forEach(_ -> crowd.file("a.pdf", new byte[1]));
    Form huge = Form.of(new byte[TestServer.MAX_FILE_BYTES + 1]);
    Form wordy = Form.of(Pdfs.of("a")).options(" ".repeat((1 << 20) + 1));

    assertThat(client.post(MERGE, crowd).expectError(422, "limit_exceeded").toString())
        .contains("limit of 50");
    assertThat(client.post(MERGE, huge).expectError(413, "file_too_large").toString())
        .contains("PDFWORKS_MAX_FILE_SIZE");
    assertThat(client.post(MERGE, wordy).expectError(422, "limit_exceeded").toString())
        .contains("PDFWORKS_MAX_OPTIONS_SIZE");
  }

  @ParameterizedTest
  @CsvSource({
    "degrees, 90",
    "deterministicTimestamp, yesterday",
    "includeArtifacts, maybe",
    "options, {}"
  })
  void aBadFormFieldIsNamed(String name, String value) {
    JsonNode error =
        client
            .post(ROTATE, Form.of(Pdfs.of("a")).options(TURN).field(name, value))
            .expectError(400, "invalid_request");

    assertThat(error.path("param").asString()).isEqualTo(name);
  }

  @Test
  void aBodyThatBreaksOffIsRefusedAndLeavesNoFile() {
    List<String> before = server.blobs();
    byte[] body = Form.of(new byte[200_000]).bytes();

    client
        .send(
            "POST",
            MERGE,
            HttpRequest.BodyPublishers.ofByteArray(body, 0, 150_000),
            "Content-Type",
            Form.CONTENT_TYPE)
        .expectError(400, "invalid_request");

    assertThat(before).containsAll(server.blobs());
  }
}
