package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.PassingFault;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What callers see of a tool whose program hangs, breaks down or is not installed. */
class ServerToolsTest {
  private static final byte[] LETTER = "{\\rtf1 Dear Ada}".getBytes(UTF_8);

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();
  private final FaultyOffice office = server.application().getBean(FaultyOffice.class);
  private final AtomicInteger hanging = new AtomicInteger();

  @AfterEach
  void mend() {
    office.mend();
  }

  @Test
  void aConverterThatKeepsBreakingDownGetsThreeTriesAndTheLastWord() {
    office.beforePrinting(_ -> {
      throw new PassingFault("The converter broke down.");
    });

    String id = convert();

    assertThat(client.history(id))
        .containsExactly("queued", "started", "retried", "started", "retried", "started", "failed");
    assertThat(client.job(id).json().path("error").toString())
        .contains("conversion_failed", "The converter broke down.");
  }

  @Test
  void hungConversionsHoldUpNoOtherQueueAndStopWhenCanceledOrOutOfTime() {
    office.beforePrinting(monitor -> {
      hanging.incrementAndGet();
      await().atMost(Client.PATIENCE).until(monitor::isCanceled);
      hanging.decrementAndGet();
      throw new CanceledException();
    });
    String canceled = convert();
    String late = convert();
    await().atMost(Client.PATIENCE).until(() -> hanging.get() == 2);

    client.post("/v1/tools/repair", Form.of(Pdfs.of("a"))).expect(200);
    client.call("POST", "/v1/jobs/" + canceled + "/cancel").expect(200);
    server.sql("update jobs set expires_at = started_at where id = ?", late).update();

    await().atMost(Client.PATIENCE).until(() -> hanging.get() == 0);
    assertThat(client.history(canceled)).containsExactly("queued", "started", "canceled");
    assertThat(client.history(late)).containsExactly("queued", "started", "expired");
  }

  @Test
  void aMissingProgramIsNamedEverywhereAndTheRestWorks() {
    String reason = "LibreOffice is not installed.";
    office.goMissing(reason);
    String document = client.upload(LETTER);

    assertThat(listed("office-to-pdf").required("unavailable").asString()).isEqualTo(reason);
    assertThat(listed("merge").required("unavailable").isNull()).isTrue();
    assertThat(
            server
                .anonymous()
                .get("/v1/capabilities")
                .json()
                .path("facilities")
                .findValuesAsString("unavailable"))
        .contains(reason);
    assertThat(
            List.of(
                client.post("/v1/tools/office-to-pdf", Form.of(LETTER)),
                client.order("office-to-pdf", List.of(document), "{}"),
                client.order(
                    "pipeline", List.of(document), "{'steps':[{'tool':'office-to-pdf'}]}")))
        .allMatch(answer ->
            answer.expectError(503, "unavailable").path("message").asString().equals(reason));
    assertThat(client.get("/v1/jobs").json().path("data")).isEmpty();
    client.post("/v1/tools/repair", Form.of(Pdfs.of("a"))).expect(200);
  }

  @Test
  void anyoneMayAskWhatTheServerKeepsAndCanRead() {
    JsonNode capabilities = server.anonymous().get("/v1/capabilities").expect(200).json();

    assertThat(capabilities.path("retentionSeconds").asInt()).isEqualTo(7200);
    assertThat(capabilities.path("maxFileBytes").asInt()).isEqualTo(TestServer.MAX_FILE_BYTES);
    assertThat(capabilities.at("/facilities/ocr").required("unavailable").isNull()).isTrue();
    assertThat(capabilities.at("/facilities/ocr/languages").toString()).contains("\"eng\"");
  }

  private String convert() {
    return client
        .order("office-to-pdf", List.of(client.upload(LETTER)), "{}")
        .expect(202)
        .field("id");
  }

  private JsonNode listed(String slug) {
    return server
        .anonymous()
        .get("/v1/tools")
        .json()
        .path("data")
        .valueStream()
        .filter(tool -> tool.path("slug").asString().equals(slug))
        .findFirst()
        .orElseThrow();
  }
}
