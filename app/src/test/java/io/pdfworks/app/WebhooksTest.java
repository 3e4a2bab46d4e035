package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.util.ReflectionUtils;
import tools.jackson.databind.JsonNode;

class WebhooksTest {
  private static final TestServer SERVER = TestServer.SHARED;
  private static final String ENDPOINTS = "/v1/webhook-endpoints/";

  @AutoClose private final Receiver receiver = new Receiver();
  private final Person owner = Person.on(SERVER);
  private final Client client = owner.newKey(false);
  private final Answer endpoint = receiver.register(client, "");
  private final String id = endpoint.field("id");

  @Test
  void anEndpointHearsOnlyOfItsOwnersEventsOfItsModeAndTypes() throws Exception {
    try (var picky = new Receiver()) {
      String pickyId = picky.register(client, ",'events':['job.failed']").field("id");
      for (Client other : List.of(SERVER.newOwner(), owner.newKey(true))) {
        other.awaitState(other.rotate(other.upload(Pdfs.of("one"))), "succeeded");
      }
      String document = client.upload(Pdfs.of("one"));
      String job = client.rotate(document);
      client.order("extract-pages", List.of(document), "{'pages':'9'}").expect(202);

      Receiver.Hit hit = receiver.awaitHits("job.succeeded", 1).getFirst();
      assertThat(hit.isSignedWith(endpoint.field("secret"))).isTrue();
      assertThat(hit.json().path("id").asString()).isEqualTo(hit.id());
      assertThat(hit.json().at("/data/id").asString()).isEqualTo(job);
      assertThat(picky.awaitHits("job.failed", 1).getFirst().body()).doesNotContain("input.pdf");
      assertThat(List.of(log(id).size(), log(pickyId).size())).containsExactly(2, 1);
      assertThat(client.get(ENDPOINTS + id).text()).doesNotContain("whsec_");
    }
  }

  @Test
  void anEnvelopeAndABatchTellOfTheirCourse() {
    Client test = owner.newKey(true);
    receiver.register(test, "");

    Request.draft(test, "", "a@x.org").sent().signer(1).verified().sign();
    test.batch("repair", List.of(test.upload(Pdfs.of("one"))), "{}").expect(202);

    Stream.of("envelope.sent", "signer.signed", "batch.completed")
        .forEach(type -> assertThat(receiver.awaitHits(type, 1)).hasSize(1));
    assertThat(
            receiver
                .awaitHits("envelope.completed", 1)
                .getFirst()
                .json()
                .at("/data/sealedDocumentId")
                .asString())
        .startsWith("doc_");
  }

  @Test
  void threeFailuresMakeItFailingAndTenDisableItUntilItIsSavedAgain() {
    receiver.status = 500;
    ping();
    List<String> states = new ArrayList<>();
    for (int failures = 1; failures <= 10; failures++) {
      states.add(awaitFailures(failures));
      retryNow(failures);
    }

    assertThat(states).startsWith("active", "active", "failing").endsWith("failing", "disabled");
    assertThat(mails())
        .containsExactly("A webhook endpoint is failing", "A webhook endpoint was disabled");
    assertThat(receiver.hits)
        .extracting(Receiver.Hit::id)
        .hasSize(10)
        .containsOnly(receiver.hits.getFirst().id());
    List<JsonNode> log = log(id).reversed();
    assertThat(log.getFirst().path("responseExcerpt").asString()).isEqualTo("noted");
    assertThat(log.getLast().path("status").asString()).isEqualTo("exhausted");

    receiver.status = 200;
    client.awaitState(client.rotate(client.upload(Pdfs.of("one"))), "succeeded");
    String replay =
        ENDPOINTS + id + "/deliveries/" + log(id).getFirst().path("id").asString() + "/replay";
    client.post(replay, "{}").expectError(409, "invalid_state");
    assertThat(client.sendJson("PATCH", ENDPOINTS + id, "{}").field("status")).isEqualTo("active");
    client.post(replay, "{}").expect(202);
    assertThat(receiver.awaitHits("job.succeeded", 1)).hasSize(1);
  }

  @Test
  void oneSuccessMakesAFailingEndpointActive() {
    failThrice();

    receiver.status = 200;
    ping();

    assertThat(awaitFailures(0)).isEqualTo("active");
  }

  @Test
  void aFailingEndpointIsMailedAboutDailyAndDisabledAfterFourteenDays() {
    failThrice();

    pass(23);
    assertThat(mails()).hasSize(1);
    pass(1);
    pass(0);
    assertThat(mails()).hasSize(2);
    pass(13 * 24);
    assertThat(mails()).hasSize(3).endsWith("A webhook endpoint was disabled");
  }

  @Test
  void goneDisablesItAtOnce() {
    receiver.status = 410;
    ping();

    assertThat(awaitFailures(1)).isEqualTo("disabled");
  }

  @Test
  void bothSecretsSignUntilTheOverlapEnds() throws Exception {
    String first = endpoint.field("secret");
    String second = client.post(ENDPOINTS + id + "/rotate-secret", "{}").field("secret");
    ping();
    Receiver.Hit during = receiver.awaitHits("endpoint.test", 1).getLast();
    String third =
        client.post(ENDPOINTS + id + "/rotate-secret", "{'overlapSeconds':0}").field("secret");
    ping();
    Receiver.Hit after = receiver.awaitHits("endpoint.test", 2).getLast();

    assertThat(
            List.of(
                during.isSignedWith(first),
                during.isSignedWith(second),
                after.isSignedWith(second),
                after.isSignedWith(third)))
        .containsExactly(true, true, false, true);
  }

  @Test
  void aSlowEndpointDelaysNoOther() {
    try (var slow = new Receiver()) {
      slow.gate = new CompletableFuture<>();
      String slowId = slow.register(client, "").field("id");
      client.post(ENDPOINTS + slowId + "/test", "{}").expect(202);
      slow.awaitHits("endpoint.test", 1);

      ping();
      receiver.awaitHits("endpoint.test", 1);

      assertThat(log(slowId))
          .singleElement()
          .matches(attempt -> attempt.path("attemptedAt").isNull());
    }
  }

  @Test
  void aCallbackGetsSignedProgressAndTheResult() throws Exception {
    String secret = Secrets.newSigningSecret();
    Client other = SERVER.newOwner();

    other
        .post(
            "/v1/jobs",
            "{'tool':'repair','documentId':'%s','callbackUrl':'%s','callbackSecret':'%s'}"
                .formatted(other.upload(Pdfs.of("one")), receiver.url(), secret))
        .expect(202);

    assertThat(receiver.awaitHits("job.succeeded", 1).getFirst().isSignedWith(secret)).isTrue();
    assertThat(receiver.awaitHits("job.progress", 1).getFirst().isSignedWith(secret)).isTrue();
    assertThat(other.all("/v1/webhook-endpoints?limit=9")).isEmpty();
  }

  @Test
  void whatIsNoPublicHttpUrlIsRefused() {
    for (String url :
        List.of(
            "",
            "example",
            receiver.url().replace("http", "ftp"),
            receiver.url().replace("//", "//me:pw@"),
            receiver.url().replace("0.0.1", "0.0.2"))) {
      assertThat(client.post("/v1/webhook-endpoints", "{'url':'" + url + "'}").expect(400).text())
          .contains("\"param\":\"url\"");
    }
  }

  private void failThrice() {
    receiver.status = 500;
    ping();
    for (int failures = 1; failures < 3; failures++) {
      awaitFailures(failures);
      retryNow(failures);
    }
    assertThat(awaitFailures(3)).isEqualTo("failing");
  }

  /** Finds the next attempt only if it waits for one of the documented pauses. */
  private void retryNow(int failures) {
    SERVER
        .sql(
            "update webhook_deliveries set due_at = now() where endpoint_id = ? and attempt = ? and due_at - created_at in ('5 s', '5 min', '30 min', '2 h', '5 h', '10 h', '14 h', '20 h', '24 h')",
            id,
            failures + 1)
        .update();
    call("dispatcher", "dispatch");
  }

  private void pass(int hours) {
    SERVER
        .sql(
            "update webhook_endpoints set warned_at = warned_at - ? * interval '1 hour', failing_since = failing_since - ? * interval '1 hour' where id = ?",
            hours,
            hours,
            id)
        .update();
    call("health", "watchTheFailing");
  }

  /** In place of its schedule. */
  private static void call(String name, String method) {
    Object bean = SERVER.application().getBean(name);
    var found = ReflectionUtils.findMethod(bean.getClass(), method);
    ReflectionUtils.makeAccessible(found);
    ReflectionUtils.invokeMethod(found, bean);
  }

  private void ping() {
    client.post(ENDPOINTS + id + "/test", "{}").expect(202);
  }

  /** Gives its status. */
  private String awaitFailures(int count) {
    return await()
        .atMost(Client.PATIENCE)
        .until(
            () -> client.get(ENDPOINTS + id),
            seen ->
                count == 0
                    ? seen.field("consecutiveFailures").equals("0")
                    : seen.json().path("consecutiveFailures").asInt() >= count)
        .field("status");
  }

  private List<JsonNode> log(String endpointId) {
    return client.all(ENDPOINTS + endpointId + "/deliveries?limit=4");
  }

  private List<String> mails() {
    return SERVER
        .sql("select subject from mail where recipient = ? order by id", owner.email())
        .query(String.class)
        .list();
  }
}
