package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.app.standins.Collector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/**
 * A web node and another, in order: the short form of {@code bench faults}, and what they share.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
  private static final int WEB = 0;
  private static final int WORKER = 1;

  private Collector collector;
  private Cluster cluster;

  @BeforeAll
  void start(@TempDir Path home) throws Exception {
    collector = new Collector();
    cluster =
        new Cluster(
            home,
            Map.of(
                "PDFWORKS_JOB_LEASE", "8s",
                "PDFWORKS_DRAIN_TIME", "2m",
                "PDFWORKS_TRACES_URL", collector.url()));
    cluster.start("web", "worker");
  }

  @AfterAll
  void stop() throws Exception {
    cluster.close();
    collector.close();
  }

  @Test
  @Order(1)
  void nothingIsLostOrDoneTwiceWhileEverythingBreaks() throws Exception {
    var drill = new FaultDrill(cluster, 1, Chore.OF_THE_ENGINE);

    drill.wave(
        15,
        1,
        () -> {
          cluster.flushAndStopRedis(Duration.ofSeconds(1));
          cluster.crashPostgres();
        });
    drill.wave(
        15,
        1,
        () -> {
          cluster.buckets().close();
          cluster.client(WEB, null).get("/health/ready").expectError(503, "unavailable");
          cluster.buckets().start();
          cluster.killAndRestart(WORKER, "worker");
        });

    assertThat(drill.check()).startsWith("30 jobs").contains("2 envelopes");
  }

  @Test
  @Order(2)
  void aWorkerTakesNoRequestsAndFeelsACancelFromAnotherNode() {
    Client client = cluster.client(WEB, cluster.newKey("live"));
    String id = Chore.LONG.submit(client);
    client.awaitState(id, "running");

    client.call("POST", "/v1/jobs/" + id + "/cancel").expect(200);

    assertThat(client.history(id)).containsExactly("queued", "started", "canceled");
    cluster.client(WORKER, client.key()).get("/v1/jobs/" + id).expectError(404, "not_found");
    cluster.client(WORKER, null).get("/health/ready").expect(200);
  }

  @Test
  @Order(3)
  void aCallersTraceGoesOnFromTheRequestToTheWorker() {
    String trace = "4bf92f3577b34da6a3ce929d0e0e4736";
    Client client = cluster.client(WEB, cluster.newKey("live"));

    Chore.OF_THE_ENGINE
        .getFirst()
        .submit(client, "traceparent", "00-" + trace + "-00f067aa0ba902b7-01");

    Map<String, Collector.Span> spans =
        await()
            .atMost(Client.PATIENCE)
            .until(
                () ->
                    collector.spans().stream()
                        .filter(span -> span.trace().equals(trace))
                        .collect(
                            Collectors.toMap(
                                Collector.Span::name, span -> span, (first, _) -> first)),
                found -> found.size() == 2);
    assertThat(spans.get("job rotate").parent()).isEqualTo(spans.get("POST /v1/jobs").id());
  }

  @Test
  @Order(4)
  void metricsNeedTheTokenAndHaveAllThatTheDashboardAndTheAlertsRead() throws IOException {
    String metrics = cluster.metrics(WEB) + cluster.metrics(WORKER);
    String queries =
        Files.readString(Path.of("../infra/monitoring/dashboard.json"))
            + Files.readString(Path.of("../infra/monitoring/alerts.yml"));

    assertThat(metrics)
        .contains(
            "pdfworks_database_up 1",
            "pdfworks_queue_depth{queue=\"ocr\"} 0",
            "state=\"succeeded\",tool=\"rotate\"")
        .contains(
            Pattern.compile("\\b(pdfworks|jvm|process)_\\w+")
                .matcher(queries)
                .results()
                .map(found -> found.group())
                .toList());
    cluster.client(WEB, cluster.newKey("live")).get("/metrics").expectError(401, "unauthenticated");
  }

  @Test
  @Order(5)
  void sigtermLetsARunningJobFinish() throws Exception {
    Client client = cluster.client(WEB, cluster.newKey("live"));
    String id = Chore.LONG.submit(client);
    client.awaitState(id, "running");

    cluster.node(WORKER).close();

    assertThat(client.job(id).field("state")).isEqualTo("succeeded");
  }

  @Test
  @Order(6)
  void logsAreJsonAndNeitherTheyNorSpansHoldAnythingPrivate() throws IOException {
    List<String> logged =
        cluster.logLines().stream()
            .filter(line -> !line.matches("(PDFWorks is running|  [A-Z]).*|"))
            .toList();

    assertThat(logged)
        .isNotEmpty()
        .allMatch(line -> JsonMapper.shared().readTree(line).has("level"));
    assertThat(logged.toString() + collector.spans() + cluster.metrics(WEB))
        .contains("/v1/sign/{token}")
        .doesNotContain(Chore.MARKER, "pk_live_", "pk_test_", "@example.com")
        .doesNotContainPattern("/v1/sign/\\w");
  }
}
