package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class IdempotencyTest {
  private static final TestServer SERVER = TestServer.SHARED;
  private static final String[] KEY = {"Idempotency-Key", "order-1"};
  private static final byte[] PDF = Pdfs.of("one");

  private final Person owner = Person.on(SERVER);
  private final Client client = owner.newKey(false);

  @Test
  void twentyAtOnceMakeOneJobAndOneCharge() {
    String order = "{'tool':'repair','documentId':'" + client.upload(PDF) + "'}";

    List<Answer> answers = Crowd.sending(20, () -> client.post("/v1/jobs", order, KEY));

    Answer job = client.post("/v1/jobs", order, KEY).expect(202);
    assertThat(answers)
        .allSatisfy(answer -> {
          if (answer.status() == 202) {
            assertThat(answer.json()).isEqualTo(job.json());
          } else {
            answer.expectError(409, "idempotency_in_progress");
          }
        });
    assertThat(job.header("Idempotent-Replayed")).isEqualTo("true");
    client.awaitState(job.field("id"), "succeeded");
    expectJobsAndCharges(1);
  }

  @Test
  void anUploadIsStoredOnceWhateverItsBoundary() {
    String first = client.post("/v1/documents", Form.of(PDF), KEY).expect(201).field("id");
    byte[] again =
        new String(Form.of(PDF).bytes(), ISO_8859_1)
            .replace("b7a1c0de5f", "another")
            .getBytes(ISO_8859_1);

    Answer retry =
        client.send(
            "POST",
            "/v1/documents",
            BodyPublishers.ofByteArray(again),
            KEY[0],
            KEY[1],
            "Content-Type",
            "multipart/form-data; boundary=another");

    assertThat(retry.expect(201).field("id")).isEqualTo(first);
    assertThat(client.all("/v1/documents?limit=9")).hasSize(1);
    client
        .post("/v1/documents", Form.of(Pdfs.of("two")), KEY)
        .expectError(422, "idempotency_key_reused");
  }

  @Test
  void aKeyBelongsToItsOwnerForADayAndARefusalDoesNotUseItUp() {
    client.post("/v1/jobs", "{}", KEY).expect(400);
    String first = client.post("/v1/documents", Form.of(PDF), KEY).field("id");

    assertThat(owner.newKey(false).post("/v1/documents", Form.of(PDF), KEY).field("id"))
        .isEqualTo(first);
    assertThat(SERVER.newOwner().post("/v1/documents", Form.of(PDF), KEY).field("id"))
        .isNotEqualTo(first);
    SERVER
        .sql(
            "update idempotency_keys set created_at = now() - interval '24 hours 1 second' where owner_id = ?",
            owner.id())
        .update();
    assertThat(client.post("/v1/documents", Form.of(PDF), KEY).field("id")).isNotEqualTo(first);
  }

  @Test
  void aKeyIsFreeByTheTimeItsRefusalArrives() {
    for (int round = 0; round < 20; round++) {
      client.post("/v1/jobs", "{}", KEY).expect(400);
      client.post("/v1/tools/rotate", Form.of(new byte[0]), KEY).expectError(422, "empty_file");
    }
  }

  @Test
  void aOneCallResultIsReplayedUntilItIsShredded() {
    byte[] first = client.post("/v1/tools/repair", Form.of(PDF), KEY).expect(200).bytes();

    assertThat(client.post("/v1/tools/repair", Form.of(PDF), KEY).expect(200).bytes())
        .isEqualTo(first);
    expectJobsAndCharges(1);

    client
        .call(
            "DELETE",
            "/v1/documents/"
                + client.all("/v1/jobs?limit=1").getFirst().path("outputDocumentId").asString())
        .expect(204);
    client.post("/v1/tools/repair", Form.of(PDF), KEY).expectError(410, "document_expired");
    expectJobsAndCharges(1);
  }

  @Test
  void anEnvelopeIsSentOnce() {
    String address = Person.newAddress();
    String send = "/v1/envelopes/" + Request.draft(client, "", address).id() + "/send";

    client.post(send, "{}", KEY).expect(200);
    client.post(send, "{}", KEY).expect(200);

    assertThat(
            SERVER
                .sql("select count(*) from mail where recipient = ?", address)
                .query(Integer.class)
                .single())
        .isOne();
  }

  @Test
  void aReplayOmitsTheSecret() {
    try (var receiver = new Receiver()) {
      String body = "{'url':'" + receiver.url() + "'}";
      ObjectNode first = client.post("/v1/webhook-endpoints", body, KEY).json().asObject();

      assertThat(first.remove("secret").asString()).startsWith("whsec_");
      assertThat(client.post("/v1/webhook-endpoints", body, KEY).expect(201).json())
          .isEqualTo(first);
    }
  }

  private void expectJobsAndCharges(int count) {
    assertThat(client.all("/v1/jobs?limit=9")).hasSize(count);
    assertThat(client.get("/v1/usage").json().path("tasksUsed").asInt()).isEqualTo(count);
    assertThat(
            client.get("/v1/usage/days").json().findValues("tasks").stream()
                .mapToInt(JsonNode::asInt)
                .sum())
        .isEqualTo(count);
  }
}
