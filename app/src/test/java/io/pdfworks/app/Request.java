package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An envelope, in its sender's hands. */
record Request(Client sender, String id) {
  /** Each address gets a signature field, {@code s1} and so on. The rest is JSON members. */
  static Request draft(Client sender, String more, String... addresses) {
    List<String> recipients = new ArrayList<>();
    List<String> fields = new ArrayList<>();
    for (String address : addresses) {
      int place = recipients.size() + 1;
      recipients.add("{'name':'Signer %d','email':'%s'}".formatted(place, address));
      fields.add(
          "{'key':'s%d','recipientEmail':'%s','type':'signature','page':1,'x':50,'y':%d,'width':160,'height':40}"
              .formatted(place, address, 100 * place));
    }
    return of(
        sender,
        "'title':'Deed','documentIds':['%s'],'recipients':%s,'fields':%s%s"
            .formatted(
                sender.upload(Pdfs.of("deed")),
                recipients,
                fields,
                more.isEmpty() ? "" : "," + more));
  }

  static Request of(Client sender, String members) {
    return new Request(
        sender, sender.post("/v1/envelopes", "{" + members + "}").expect(201).field("id"));
  }

  Request sent() {
    post("send", "{}").expect(200);
    return this;
  }

  Answer post(String action, String json) {
    return sender.post(path() + "/" + action, json);
  }

  Answer patch(String below, String json) {
    return sender.sendJson("PATCH", path() + below, json);
  }

  Answer get(String below) {
    return sender.get(path() + below);
  }

  JsonNode view() {
    return get("").expect(200).json();
  }

  /** In a test key's envelope, from 1. */
  Signer signer(int number) {
    return new Signer(
        sender.withKey(null),
        view()
            .path("recipients")
            .path(number - 1)
            .path("signUrl")
            .asString()
            .replaceFirst(".*/", ""));
  }

  List<String> history() {
    return get("/audit")
        .expect(200)
        .json()
        .path("events")
        .valueStream()
        .map(event -> event.path("type").asString())
        .toList();
  }

  Request awaiting(String status) {
    await().atMost(Client.PATIENCE).until(() -> view().path("status").asString(), status::equals);
    return this;
  }

  byte[] sealed() {
    return awaiting("completed").get("/download").expect(200).bytes();
  }

  /** The file and the whole trail fit each other, and there is one of each. */
  void expectSealedOnce() {
    JsonNode report = Signatures.verify(sealed(), Map.of("trail", get("/audit").text()));
    assertThat(report.path("verdict").asString()).as(report::toString).isEqualTo("intact");
    assertThat(report.path("signatures")).hasSize(1);
    assertThat(history()).containsOnlyOnce("envelope.completed").endsWith("envelope.completed");
    assertThat(sender.get("/v1/documents?limit=100").text()).containsOnlyOnce("-signed.pdf");
  }

  String path() {
    return "/v1/envelopes/" + id;
  }
}
