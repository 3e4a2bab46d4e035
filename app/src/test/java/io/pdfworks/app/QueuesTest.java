package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.IdKind;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which queue a job joins, and when its turn comes. Jobs pile up while the workers are paused. */
class QueuesTest {
  private static final String RECOGNIZING = "{'steps':[{'tool':'repair'},{'tool':'ocr'}]}";

  private final TestServer server = TestServer.SHARED;
  private final Client busy = server.newOwner();
  private final Client other = server.newOwner();
  private final String document = busy.upload(Pdfs.of("a"));

  @Test
  void aJobJoinsTheQueueOfItsSlowestStep() throws Exception {
    try (var _ = server.pauseWorkers()) {
      assertThat(
              Stream.of(
                      order("repair", "{}"),
                      order("pipeline", "{'steps':[{'tool':'repair'}]}"),
                      order("office-to-pdf", "{}"),
                      order("segment", "{}"),
                      order("ocr", "{}"),
                      order("segment", "{'ocr':true}"),
                      order("pipeline", RECOGNIZING))
                  .map(id -> column("queue", id)))
          .containsExactly("engine", "engine", "convert", "convert", "ocr", "ocr", "ocr");
      cancelAll(busy);
    }
  }

  @Test
  void ownersTakeTurnsAndThoseWhoWaitGoFirstButStarveNobody() throws Exception {
    List<String> many;
    List<String> few;
    List<String> awaited;
    try (var _ = server.pauseWorkers()) {
      many = Stream.generate(() -> recognize(busy)).limit(3).toList();
      few = Stream.generate(() -> recognize(other)).limit(2).toList();
      Browser person = new Browser(server);
      awaited =
          Stream.generate(() -> person.order("ocr", person.upload(Pdfs.of("a")), "{'pages':'9'}"))
              .limit(4)
              .toList();
    }

    busy.awaitState(many.getLast(), "failed");
    assertThat(
            server
                .sql("select job_id from job_events where event_type = 'started' order by id")
                .query(UUID.class)
                .list()
                .stream()
                .map(IdKind.JOB::format))
        .containsSubsequence(
            awaited.get(0),
            awaited.get(1),
            awaited.get(2),
            many.get(0),
            awaited.get(3),
            few.get(0),
            many.get(1),
            few.get(1),
            many.get(2));
  }

  @Test
  void oneCallHasPriorityOnlyIfItsCallerWaits() throws Exception {
    CompletableFuture<Answer> answer;
    try (var _ = server.pauseWorkers()) {
      String later =
          busy.post("/v1/tools/repair", Form.of(Pdfs.of("a")), "Prefer", "respond-async")
              .field("id");
      answer =
          CompletableFuture.supplyAsync(
              () -> other.post("/v1/tools/repair", Form.of(Pdfs.of("a"))));
      String awaited =
          await()
              .atMost(Client.PATIENCE)
              .until(() -> jobsOf(other), ids -> !ids.isEmpty())
              .getFirst();

      assertThat(column("priority_lane", later)).isEqualTo("standard");
      assertThat(column("priority_lane", awaited)).isEqualTo("priority");
      cancelAll(busy);
    }
    answer.join().expect(200);
  }

  @Test
  void anOwnerWhoFillsOneQueueShutsOutNeitherOtherOwnersNorOtherQueues() throws Exception {
    try (var _ = server.pauseWorkers()) {
      for (int i = 0; i < TestServer.QUEUE_SIZE; i++) {
        order("ocr", "{}");
      }

      busy.post("/v1/tools/ocr", Form.of(Pdfs.of("a"))).expectError(429, "queue_full");
      busy.order("pipeline", List.of(document), RECOGNIZING).expectError(429, "queue_full");
      busy.rotate(document);
      recognize(other);
      other.post("/v1/tools/ocr", Form.of(Pdfs.of("a"))).expectError(429, "queue_full");
      cancelAll(busy);
      cancelAll(other);
    }
  }

  private String order(String tool, String options) {
    return busy.order(tool, List.of(document), options).expect(202).field("id");
  }

  /** The queue has one worker here, and the job fails as soon as its file is open. */
  private static String recognize(Client owner) {
    return owner
        .order("ocr", List.of(owner.upload(Pdfs.of("a"))), "{'pages':'9'}")
        .expect(202)
        .field("id");
  }

  private String column(String name, String job) {
    return server
        .sql("select " + name + " from jobs where id = ?", job)
        .query(String.class)
        .single();
  }

  private static List<String> jobsOf(Client owner) {
    return owner.get("/v1/jobs?limit=100").json().findValuesAsString("id");
  }

  private static void cancelAll(Client owner) {
    jobsOf(owner).forEach(id -> owner.call("DELETE", "/v1/jobs/" + id).expect(204));
  }
}
