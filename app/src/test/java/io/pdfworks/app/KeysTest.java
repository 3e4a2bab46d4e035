package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class KeysTest {
  private static final TestServer SERVER = TestServer.SHARED;

  private final Person owner = Person.on(SERVER);

  @Test
  void aKeyIsShownOnceAndDoesWhatItsScopesAllow() {
    Client reader = keyOf(owner, SERVER, ",'scopes':['jobs:read']");
    assertThat(listed().path("lastUsedAt").isNull()).isTrue();

    reader.get("/v1/jobs").expect(200);
    reader.get("/v1/documents").expect(403);

    assertThat(listed().toString()).doesNotContain(reader.key().substring(8, 20));
    assertThat(listed().path("lastUsedAt").isString()).isTrue();
    owner.send("PUT", route(), "{'scopes':['documents:read']}").expect(204);
    reader.get("/v1/documents").expect(200);
    reader.get("/v1/jobs").expect(403);
  }

  @Test
  void aForwardingHeaderFromAStrangerOpensNoAllowList() {
    keyOf(owner, SERVER, ",'allowedIps':['203.0.113.0/24']")
        .get("/v1/jobs", "X-Forwarded-For", "203.0.113.7")
        .expectError(403, "ip_not_allowed");
    keyOf(owner, SERVER, ",'allowedIps':['127.0.0.1']")
        .get("/v1/jobs", "X-Forwarded-For", "203.0.113.7")
        .expect(200);
    assertThat(owner.post("/keys", "{'name':'Key','allowedIps':['office']}").expect(400).text())
        .contains("office");
  }

  @Test
  void aRotatedKeyWorksThroughItsOverlapAndRevokingEndsBoth() {
    Client first = owner.newKey(false);
    Client second =
        first.withKey(owner.post(route() + "/rotate", "{'overlapSeconds':0}").field("secret"));
    first.get("/v1/jobs").expect(401);
    Client third = first.withKey(owner.post(route() + "/rotate", "{}").field("secret"));
    Stream.of(second, third).forEach(key -> key.get("/v1/jobs").expect(200));

    owner.send("DELETE", route(), "{}").expect(204);

    Stream.of(second, third).forEach(key -> key.get("/v1/jobs").expect(401));
  }

  @Test
  void aCursorStaysRightUnderInserts() {
    Client client = owner.newKey(false);
    List<String> before = Stream.generate(() -> client.upload(Pdfs.of("one"))).limit(5).toList();
    List<String> seen = new ArrayList<>();

    for (String next = ""; seen.size() < before.size(); client.upload(Pdfs.of("new"))) {
      JsonNode page = client.get("/v1/documents?limit=2" + next).json();
      seen.addAll(page.path("data").findValuesAsString("id"));
      next = "&cursor=" + page.path("nextCursor").asString();
    }

    assertThat(seen).isEqualTo(before.reversed());
  }

  static Client keyOf(Person owner, TestServer server, String more) {
    return server
        .anonymous()
        .withKey(owner.post("/keys", "{'name':'Key'%s}", more).expect(201).field("secret"));
  }

  private JsonNode listed() {
    return owner.get("/keys").json().path(0);
  }

  private String route() {
    return "/keys/" + listed().path("id").asString();
  }
}
