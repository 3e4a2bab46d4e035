package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.OutboundRule;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One installation's life, in order: first start, work, {@code kill -9}, restart, shutdown. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CrashIT {
  private static final String CONTENT = "ContentMarker7f3a";
  private static final String NAME = "NameMarker91c4";
  private static final String PASSWORD = "PasswordMarker5e2b";
  private static final int COPIES = 12;
  private static final int PAGES = 1000;

  private final List<String> accepted = new ArrayList<>();
  private final Receiver receiver = new Receiver();
  private Path home;
  private PackagedServer server;
  private Client client;
  private ProcessHandle orphan;
  private Request envelope;

  /**
   * A time-stamp authority that never answers, and so holds an envelope in the middle of sealing.
   */
  private ServerSocket silence;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    home = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
    silence = new ServerSocket(0, 9, InetAddress.getLoopbackAddress());
    silence.setSoTimeout((int) Client.PATIENCE.toMillis());
    server =
        new PackagedServer(
            home,
            Map.of(
                "PDFWORKS_WORKERS",
                "2",
                OutboundRule.SETTING,
                "127.0.0.1",
                "PDFWORKS_JOB_LEASE",
                "10s",
                "PDFWORKS_TIMESTAMP_URL",
                "http://127.0.0.1:" + silence.getLocalPort()));
    client = server.awaitClient();
  }

  @AfterAll
  void stop() throws Exception {
    silence.close();
    receiver.close();
    server.close();
    if (orphan != null) {
      orphan.destroy();
    }
  }

  @Test
  @Order(1)
  void theFirstKeyIsPrivateAndStoredNowhereElse() throws IOException {
    Path file = home.resolve("data/first-api-key");

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(server.filesHolding(client.key())).containsExactly(file);
  }

  @Test
  @Order(2)
  void thePrintedLinkSetsUpTheAdminOnce() throws IOException {
    String token = server.output().replaceAll("(?s).*/setup#token=(\\w+).*", "$1");
    String body = "{'token':'%s','email':'admin@example.com','password':'%s'}";
    Client browser = client.withKey(null);

    browser
        .post("/internal/setup", body.formatted("guess", PASSWORD))
        .expectError(400, "invalid_request");
    browser
        .post("/internal/setup", body.formatted(token, "short"))
        .expectError(400, "invalid_request");
    browser.post("/internal/setup", body.formatted(token, PASSWORD)).expect(204);
    browser
        .post("/internal/setup", body.formatted(token, PASSWORD))
        .expectError(409, "invalid_state");
  }

  @Test
  @Order(3)
  void aSecondProcessIsKeptOutOfTheDataFolder() throws Exception {
    try (var second = new PackagedServer(home, Map.of())) {
      assertThat(second.awaitExit()).isEqualTo(78);
      assertThat(second.output())
          .startsWith("PDFWORKS_DATA_DIR")
          .contains("in use")
          .hasLineCount(1);
    }
  }

  @Test
  @Order(4)
  void anUploadIsCiphertextWhileItIsStillArriving() throws Exception {
    byte[] body =
        new Form().file(NAME + ".pdf", Pdfs.repeating(CONTENT.repeat(100), PAGES)).bytes();
    String head =
        "POST /v1/tools/repair HTTP/1.0\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n"
            .formatted(client.key(), Form.CONTENT_TYPE, body.length);

    try (var socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(client.url()).getPort())) {
      OutputStream out = socket.getOutputStream();
      out.write(head.getBytes(UTF_8));
      out.write(body, 0, body.length / 2);
      await()
          .atMost(Client.PATIENCE)
          .until(() ->
              Stream.of(home.resolve("data/blobs").toFile().listFiles())
                  .anyMatch(blob -> blob.length() > body.length / 4));

      assertThat(server.filesHolding(CONTENT, NAME)).isEmpty();

      out.write(body, body.length / 2, body.length - body.length / 2);
      assertThat(new String(socket.getInputStream().readAllBytes(), ISO_8859_1))
          .startsWith("HTTP/1.1 200")
          .contains(CONTENT, NAME);
    }
  }

  @Test
  @Order(5)
  void aKillInTheMiddleOfJobsAndOfSealingLeavesNothingReadableAndNoRedis() throws Exception {
    receiver.register(client, ",'events':['job.succeeded','job.failed']");
    receiver.close();
    String big = upload(Pdfs.repeating(CONTENT, PAGES));
    String locked = upload(Pdfs.locked(PASSWORD, CONTENT));
    String password = "{'password':'" + PASSWORD + "'}";
    String warned = client.order("repair", List.of(locked), password).field("id");
    String failed =
        client.order("repair", List.of(locked), "{'password':'" + PASSWORD + "?'}").field("id");
    assertThat(client.awaitState(warned, "succeeded").text()).contains("protection_removed");
    assertThat(client.awaitState(failed, "failed").text()).contains(NAME);
    ProcessHandle redis = PackagedServer.child(server.handle(), PackagedServer.REDIS);
    orphan = cutPostgresLoose();
    signAnEnvelope();
    Socket sealing = silence.accept();

    for (int i = 0; i < 8; i++) {
      accepted.add(
          client
              .order("merge", Collections.nCopies(COPIES, big), password)
              .expect(202)
              .field("id"));
    }
    await()
        .atMost(Client.PATIENCE)
        .pollInterval(Duration.ofMillis(10))
        .until(() -> client.get("/v1/jobs").text().contains("\"running\""));
    server.handle().destroyForcibly();
    server.awaitExit();
    sealing.close();

    // The disk is now just as it was during the jobs.
    assertThat(server.filesHolding(CONTENT, NAME, PASSWORD)).isEmpty();
    await().atMost(Client.PATIENCE).until(() -> hasEnded(redis));
    assertThat(hasEnded(orphan)).isFalse();
  }

  @Test
  @Order(6)
  void afterARestartWithoutRedisEveryAcceptedJobEndsExactlyOnce() throws IOException {
    String key = client.key();
    receiver.reopen();
    server =
        new PackagedServer(
            home, Map.of("PDFWORKS_REDIS_URL", "off", OutboundRule.SETTING, "127.0.0.1"));
    client = server.awaitClient();

    List<List<String>> histories = accepted.stream().map(client::history).toList();

    assertThat(histories)
        .hasSize(8)
        .allSatisfy(history -> assertThat(history).endsWith("succeeded"));
    assertThat(histories)
        .as("the kill interrupted a job")
        .anyMatch(history -> history.contains("retried"));
    for (String id : accepted) {
      Answer output = client.get("/v1/documents/" + client.job(id).field("outputDocumentId"));
      assertThat(output.json().path("pageCount").asInt()).isEqualTo(COPIES * PAGES);
    }
    assertThat(
            rowsForEachJob(
                "job_events", "event_type in ('succeeded', 'failed', 'canceled', 'expired')"))
        .containsOnly(1);
    assertThat(rowsForEachJob("documents", "true")).containsOnly(1);
    Request resumed = new Request(client, envelope.id());
    resumed.expectSealedOnce();
    assertThat(resumed.get("/audit").text())
        .as("sealed after the restart")
        .contains("\"timestamp\":\"none\"");
    assertThat(hasEnded(orphan)).isTrue();
    assertThat(client.key()).isEqualTo(key);
    assertThat(server.output()).doesNotContain("#token=");
  }

  @Test
  @Order(7)
  void everyEventArrivesThoughItsReceiverWasDownAndTheServerKilled() throws IOException {
    assertThat(
            server
                .database()
                .sql("select count(*) from webhook_deliveries where error is not null")
                .query(Integer.class)
                .single())
        .as("attempts that found nobody")
        .isPositive();
    // Spares the five minutes before a third attempt.
    server
        .database()
        .sql("update webhook_deliveries set due_at = now() where status = 'pending'")
        .update();

    await()
        .atMost(Client.PATIENCE)
        .untilAsserted(() ->
            assertThat(
                    receiver.hits.stream()
                        .map(hit -> hit.json().at("/data/id").asString())
                        .distinct())
                .containsAll(accepted)
                .hasSize(accepted.size() + 2));
  }

  @Test
  @Order(8)
  void sigtermStopsEveryChildAndNothingReadableIsLeft() throws Exception {
    String correlationId = client.job(accepted.getFirst()).field("correlationId");
    List<ProcessHandle> children = server.handle().descendants().toList();

    server.close();

    assertThat(children).isNotEmpty().allMatch(CrashIT::hasEnded);
    assertThat(server.filesHolding(correlationId))
        .as("the search sees into the database")
        .isNotEmpty();
    assertThat(server.filesHolding(CONTENT, NAME, PASSWORD)).isEmpty();
  }

  /** As a test key's, whose mail would otherwise be written to disk. */
  private void signAnEnvelope() throws IOException {
    envelope =
        Request.of(
            client,
            "'documentIds':['%s'],'recipients':[{'name':'%s','email':'a@x.org'}],'fields':[{'type':'signature','x':9,'y':9}]"
                .formatted(upload(Pdfs.of(CONTENT)), NAME));
    server.database().sql("update envelopes set is_test = true").update();
    envelope.sent().signer(1).verified().sign();
  }

  private String upload(byte[] pdf) {
    return client
        .post("/v1/documents", new Form().file(NAME + ".pdf", pdf))
        .expect(201)
        .field("id");
  }

  /** Kills the watcher that would stop PostgreSQL, so that the next start has an orphan to stop. */
  private ProcessHandle cutPostgresLoose() throws IOException {
    String cluster = home.toRealPath().resolve("data/postgres/cluster").toString();
    ProcessHandle.allProcesses()
        .filter(process ->
            process
                .info()
                .commandLine()
                .filter(line -> line.contains(cluster) && line.contains("read -r"))
                .isPresent())
        .forEach(ProcessHandle::destroyForcibly);
    return PackagedServer.child(server.handle(), "bin/postgres");
  }

  private List<Integer> rowsForEachJob(String table, String condition) throws IOException {
    JdbcClient database = server.database();
    String query = "select count(*) from %s where job_id = ? and %s".formatted(table, condition);
    return accepted.stream()
        .map(id -> database.sql(query).param(IdKind.JOB.require(id)).query(Integer.class).single())
        .toList();
  }

  /** A zombie, which nobody reaps in some containers, counts as alive but has no program. */
  private static boolean hasEnded(ProcessHandle process) {
    return !process.isAlive() || process.info().command().isEmpty();
  }
}
