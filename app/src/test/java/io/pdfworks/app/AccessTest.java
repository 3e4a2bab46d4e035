package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.platform.Scope;
import io.pdfworks.platform.Secrets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AccessTest {
  private static final TestServer SERVER = TestServer.SHARED;
  private static final Client OWNER = SERVER.newOwner();
  private static final String DOCUMENT = OWNER.upload(Pdfs.of("private"));
  private static final String JOB =
      OWNER.awaitState(OWNER.rotate(DOCUMENT), "succeeded").field("id");

  /** Read from the OpenAPI document, so that a new route cannot be left out. */
  static Stream<String> routesWithAKey() {
    return SERVER.anonymous().get("/openapi.json").json().path("paths").properties().stream()
        .flatMap(path ->
            path.getValue().properties().stream()
                .filter(operation -> !operation.getValue().has("security"))
                .map(operation ->
                    operation.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()));
  }

  /** {@link RouteRulesTest} tries those of the other kinds of thing. */
  static Stream<String> routesWithAnId() {
    return routesWithAKey().filter(route -> route.matches(".*/(jobs|documents)/\\{id}.*"));
  }

  @ParameterizedTest
  @MethodSource("routesWithAnId")
  void anotherOwnersIdIsNotFound(String route) {
    call(SERVER.newOwner(), route).expectError(404, "not_found");

    OWNER.job(JOB);
    OWNER.content(DOCUMENT).expect(200);
  }

  @Test
  void anotherOwnersDocumentIsNoInputAndTheirJobsAreNotListed() {
    Client stranger = SERVER.newOwner();

    stranger
        .order("merge", List.of(stranger.upload(Pdfs.of("own")), DOCUMENT), "{}")
        .expectError(404, "not_found");

    assertThat(stranger.get("/v1/jobs").json().path("data")).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("routesWithAKey")
  void aRouteNeedsAValidKeyWithItsScope(String route) {
    String access = route.startsWith("GET") ? ":read" : ":write";
    String scope =
        switch (route.split("/", -1)[2]) {
          case "documents" -> "documents" + access;
          case "envelopes", "templates" -> "envelopes" + access;
          case "webhook-endpoints" -> "webhooks:manage";
          default -> "jobs" + access;
        };
    Client allButThat =
        SERVER.newOwner(
            Stream.of(Scope.values())
                .filter(other -> !other.wireName().equals(scope))
                .toArray(Scope[]::new));

    call(SERVER.anonymous(), route).expectError(401, "unauthenticated");
    call(OWNER.withKey("pk_live_" + "0".repeat(48)), route).expectError(401, "unauthenticated");
    assertThat(call(allButThat, route).expectError(403, "missing_scope").path("message").asString())
        .contains(scope);
  }

  @Test
  void aRevokedKeyStopsWorking() {
    Client client = SERVER.newOwner();
    client.get("/v1/jobs").expect(200);

    SERVER
        .sql(
            "update api_keys set revoked_at = now() where key_hash = ?", Secrets.hash(client.key()))
        .update();

    client.get("/v1/jobs").expectError(401, "unauthenticated");
  }

  private static Answer call(Client client, String route) {
    String path =
        route
            .substring(route.indexOf('/'))
            .replaceAll("\\{\\w+}", route.contains("/jobs") ? JOB : DOCUMENT);
    return client.call(route.substring(0, route.indexOf(' ')), path);
  }
}
