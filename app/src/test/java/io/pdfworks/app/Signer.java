package io.pdfworks.app;

import io.pdfworks.app.standins.Mailbox;
import tools.jackson.databind.JsonNode;

/** A recipient at the routes behind their link. */
record Signer(Client client, String link) {
  Answer look() {
    return client.get("/v1/sign/" + link);
  }

  Answer document() {
    return client.get("/v1/sign/" + link + "/document");
  }

  Answer post(String step, String json) {
    return client.post("/v1/sign/" + link + "/" + step, json);
  }

  Answer fill(String key, String value) {
    return post("fields/" + key, "{'value':'" + value + "'}");
  }

  Answer complete() {
    return client.call("POST", "/v1/sign/" + link + "/complete");
  }

  /** In a test key's envelope. */
  Signer verified() {
    return verifiedBy(post("code", "{}").expect(200).field("code"));
  }

  Signer verifiedBy(Mailbox mailbox, String address) {
    post("code", "{}").expect(200);
    return verifiedBy(
        mailbox.awaitMail(address, "Your code").text().replaceFirst("(?s).*?(\\d{6}).*", "$1"));
  }

  Signer verifiedBy(String code) {
    return new Signer(
        client.withKey(post("verify", "{'code':'" + code + "'}").expect(200).field("signerToken")),
        link);
  }

  /** Consents, and types their name into each of their signature fields. */
  Signer ready() {
    JsonNode view = post("consent", "{}").expect(200).json();
    for (JsonNode field : view.path("fields")) {
      if (field.path("isOwn").asBoolean() && field.path("type").asString().equals("signature")) {
        fill(field.path("key").asString(), view.path("name").asString()).expect(200);
      }
    }
    return this;
  }

  void sign() {
    ready().complete().expect(200);
  }
}
