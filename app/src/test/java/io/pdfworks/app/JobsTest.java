package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobsTest {
  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();
  private final String document = client.upload(Pdfs.of("one", "two"));

  @Test
  void aJobsResultIsADocumentThatAnotherJobCanTake() {
    String first =
        client.order("merge", List.of(document, document), "null").expect(202).field("id");
    String merged = client.awaitState(first, "succeeded").field("outputDocumentId");
    String second =
        client
            .post(
                "/v1/jobs",
                "{'tool':'extract-pages','documentId':'%s','options':{'pages':'2-3'}}"
                    .formatted(merged))
            .field("id");
    Answer job = client.awaitState(second, "succeeded");

    assertThat(job.json().propertyNames())
        .containsExactlyInAnyOrder(
            "id batchId tool state progress stage outputDocumentId artifacts warnings error correlationId createdBy createdAt startedAt finishedAt expiresAt"
                .split(" "));
    assertThat(client.get("/v1/documents/" + merged).field("pageCount")).isEqualTo("4");
    assertThat(Pdfs.labels(client.content(job.field("outputDocumentId")).bytes()))
        .containsExactly("two", "one");
  }

  @Test
  void aBadInputFailsAtOnceAndItsMessageGoesWithItsFiles() {
    String id =
        client.order("extract-pages", List.of(document), "{'pages':'9'}").expect(202).field("id");

    assertThat(client.history(id)).containsExactly("queued", "started", "failed");
    assertThat(client.job(id).json().path("error").toString())
        .contains("page_out_of_range", "input.pdf");

    server.sql("update jobs set expires_at = now() where id = ?", id).update();
    await().atMost(Client.PATIENCE).until(() -> !client.job(id).text().contains("input.pdf"));
    assertThat(client.job(id).json().at("/error/code").asString()).isEqualTo("page_out_of_range");
  }

  @Test
  void whatCanBeKnownWithoutReadingIsRefusedBeforeQueueing() {
    client.order("rotat", List.of(document), "{}").expectError(404, "unknown_tool");
    client.order("rotate", List.of(document), "{'degrees':45}").expectError(400, "invalid_option");
    client
        .order("rotate", List.of(document, document), "{'degrees':90}")
        .expectError(400, "invalid_request");
    client.order("repair", List.of("doc_unknown"), "{}").expectError(404, "not_found");
    client.post("/v1/jobs", "{'tool':'repair'}").expectError(400, "invalid_request");

    assertThat(client.get("/v1/jobs").json().path("data")).isEmpty();
  }

  @Test
  void theListRunsNewestFirstThroughItsCursor() {
    List<String> made = Stream.generate(() -> client.rotate(document)).limit(4).toList();

    Answer first = client.get("/v1/jobs?limit=2");
    Answer last = client.get("/v1/jobs?limit=2&cursor=" + first.field("nextCursor"));

    assertThat(first.json().findValuesAsString("id")).containsExactly(made.get(3), made.get(2));
    assertThat(last.json().findValuesAsString("id")).containsExactly(made.get(1), made.get(0));
    assertThat(last.json().path("nextCursor").isNull()).isTrue();
    made.forEach(id -> client.awaitState(id, "succeeded"));
  }

  @Test
  void anEventStreamResumesAfterTheLastEventSeen() {
    String id = client.rotate(document);
    String events = "/v1/jobs/" + id + "/events";

    String resumed =
        client.get(events, "Last-Event-ID", "1", "Accept", "text/event-stream").expect(200).text();

    assertThat(resumed)
        .startsWith("id: 2\nevent: started\ndata: {\"jobId\":\"" + id)
        .contains("event: succeeded");
    client.get(events, "Last-Event-ID", "999").expect(204);
  }

  @Test
  void aQueuedJobCanBeCanceledOnce() throws Exception {
    String id;
    try (var _ = server.pauseWorkers()) {
      id = client.rotate(document);
      assertThat(client.call("POST", "/v1/jobs/" + id + "/cancel").expect(200).field("state"))
          .isEqualTo("canceled");
    }

    client.call("POST", "/v1/jobs/" + id + "/cancel").expectError(409, "invalid_state");
    assertThat(client.history(id)).containsExactly("queued", "canceled");
  }

  @Test
  void deletingShredsTheOutputAndTheInputsThatNoLiveJobUses() throws Exception {
    String shared = client.upload(Pdfs.of("shared"));
    String id = client.order("merge", List.of(document, shared), "{}").field("id");
    String output = client.awaitState(id, "succeeded").field("outputDocumentId");
    String other;
    try (var _ = server.pauseWorkers()) {
      other = client.rotate(shared);
      client.call("DELETE", "/v1/jobs/" + id).expect(204);
    }

    client.get("/v1/jobs/" + id).expectError(404, "not_found");
    client.content(output).expectError(404, "not_found");
    client.content(document).expectError(404, "not_found");
    client.awaitState(other, "succeeded");
  }

  @Test
  void aFullQueueRefusesAndSaysWhenToComeBack() throws Exception {
    List<String> accepted;
    try (var _ = server.pauseWorkers()) {
      accepted =
          Stream.generate(() -> client.rotate(document)).limit(TestServer.QUEUE_SIZE).toList();

      Answer refused = client.post("/v1/tools/repair", Form.of(Pdfs.of("a")));

      refused.expectError(429, "queue_full");
      assertThat(refused.header("Retry-After")).containsOnlyDigits();
      client.order("repair", List.of(document), "{}").expectError(429, "queue_full");
    }
    accepted.forEach(
        id -> assertThat(client.history(id)).containsExactly("queued", "started", "succeeded"));
  }
}
