package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.IdKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What becomes of a job when time, storage or a worker fails it. */
class JobFaultsTest {
  private static final byte[] THOUSAND_PAGES = Pdfs.repeating("page", 1000);

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  @Test
  void aPassingFaultIsTriedAgain() throws IOException {
    String document = client.upload(Pdfs.of("a"));
    Path blob = server.blobOf(document);
    Path aside = Files.move(blob, server.settings().dataDir().resolve("aside"));
    String id = client.rotate(document);
    await()
        .atMost(Client.PATIENCE)
        .until(() -> count("job_events where job_id = ? and event_type = 'retried'", id) > 0);

    Files.move(aside, blob);

    assertThat(client.history(id))
        .startsWith("queued", "started", "retried")
        .endsWith("started", "succeeded");
  }

  @Test
  void aFaultThatStaysFailsTheJobOnTheThirdTry() throws IOException {
    String document = client.upload(Pdfs.of("a"));
    Files.delete(server.blobOf(document));

    String id = client.rotate(document);

    assertThat(client.history(id))
        .containsExactly("queued", "started", "retried", "started", "retried", "started", "failed");
    assertThat(client.job(id).json().at("/error/code").asString()).isEqualTo("unavailable");
  }

  @Test
  void aWorkersLogLineHasTheIdOfTheRequestThatMadeTheJob() throws IOException {
    String document = client.upload(Pdfs.of("a"));
    Files.delete(server.blobOf(document));
    var log = new ByteArrayOutputStream();
    PrintStream usual = System.out;
    System.setOut(new PrintStream(log, true, UTF_8));
    try {
      Answer order = client.order("repair", List.of(document), "{}");

      await()
          .atMost(Client.PATIENCE)
          .until(() -> log.toString(UTF_8).contains("[" + order.header("X-Request-Id") + "]"));
      client.call("DELETE", "/v1/jobs/" + order.field("id")).expect(204);
    } finally {
      System.setOut(usual);
    }
  }

  @Test
  void aJobCanceledWhileItRunsLeavesNoOutput() throws Exception {
    String document = client.upload(THOUSAND_PAGES);
    List<String> before = server.blobs();
    String id = startLongJob(document);

    client.call("POST", "/v1/jobs/" + id + "/cancel").expect(200);

    server.pauseWorkers().close(); // waits for the worker to let go
    assertThat(client.history(id)).containsExactly("queued", "started", "canceled");
    await().atMost(Client.PATIENCE).until(() -> before.containsAll(server.blobs()));
  }

  @Test
  void aWorkerThatIsStoppedHandsItsJobBackWithItsTriesIntact() throws Exception {
    String id = startLongJob(client.upload(THOUSAND_PAGES));

    try (var _ = server.pauseWorkers()) {
      client.awaitState(id, "queued");
      assertThat(count("jobs where id = ? and attempts = 0", id)).isOne();
      client.call("DELETE", "/v1/jobs/" + id).expect(204);
    }
  }

  @Test
  void aJobPastItsTimeLimitExpires() {
    String id = startLongJob(client.upload(THOUSAND_PAGES));

    server.sql("update jobs set expires_at = started_at where id = ?", id).update();

    assertThat(client.awaitState(id, "expired").json().at("/error/message").asString())
        .contains("PDFWORKS_JOB_TIME_LIMIT");
  }

  @Test
  void aJobThatNoWorkerTakesExpires() throws Exception {
    try (var _ = server.pauseWorkers()) {
      String id = client.rotate(client.upload(Pdfs.of("a")));

      server.sql("update jobs set expires_at = created_at where id = ?", id).update();

      assertThat(client.history(id)).containsExactly("queued", "expired");
    }
  }

  @Test
  void aWorkerThatLostItsLeaseCannotFinishTheJobASecondTime() {
    String id = startLongJob(client.upload(THOUSAND_PAGES));

    server
        .sql(
            "update jobs set lease_id = ?, lease_expires_at = now() where id = ?",
            IdKind.newUuid(),
            id)
        .update();

    assertThat(client.history(id))
        .containsExactly("queued", "started", "retried", "started", "succeeded");
    assertThat(count("documents where job_id = ?", id)).isOne();
  }

  private String startLongJob(String document) {
    String id =
        client
            .order("merge", Collections.nCopies(TestServer.MAX_FILES, document), "{}")
            .expect(202)
            .field("id");
    client.awaitState(id, "running");
    return id;
  }

  private int count(String rows, String id) {
    return server.sql("select count(*) from " + rows, id).query(Integer.class).single();
  }
}
