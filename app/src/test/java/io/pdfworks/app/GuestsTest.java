package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.accounts.Guests;
import io.pdfworks.platform.Secrets;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.Test;

/** The session with which the pages run server tools. */
class GuestsTest {
  private final TestServer server = TestServer.SHARED;
  private final Client stranger = server.anonymous();
  private final Browser guest = new Browser(server);
  private final String document = guest.upload(Pdfs.of("one", "two"));
  private final String path = "/internal/documents/" + document;

  @Test
  void aGuestRunsAJobFetchesItsResultAndDestroysBoth() {
    String job = "/internal/jobs/" + guest.order("extract-pages", document, "{'pages':'2'}");

    assertThat(guest.get(job + "/events").expect(200).text())
        .containsSubsequence("\"uploaded\"", "event: succeeded", "\"completed\"");
    String result = "/internal/documents/" + guest.get(job).field("outputDocumentId") + "/content";
    assertThat(Pdfs.labels(guest.get(result).expect(200).bytes())).containsExactly("two");

    guest.call("DELETE", job).expect(204);
    guest.get(result).expectError(404, "not_found");
    guest.get(path).expectError(404, "not_found");
  }

  @Test
  void openingTheSessionAgainKeepsTheGuest() {
    Answer again = guest.call("POST", "/internal/session").expect(200);

    assertThat(again.field("csrfToken")).isEqualTo(guest.csrfToken);
    assertThat(again.header("Set-Cookie"))
        .contains(guest.cookie, "HttpOnly", "SameSite=Strict", "Path=/internal");
  }

  @Test
  void aGuestsFileIsNobodyElses() {
    new Browser(server).get(path).expectError(404, "not_found");
    stranger.get(path).expectError(401, "unauthenticated");
    stranger.get(path, "Cookie", "pdfworks_guest=made-up").expectError(401, "unauthenticated");
    server.newOwner().get(path).expectError(401, "unauthenticated");
    guest.get("/v1/documents/" + document).expectError(401, "unauthenticated");
  }

  @Test
  void aChangeNeedsTheTokenOfTheSameSession() {
    send("DELETE", path, "Cookie", guest.cookie).expectError(401, "unauthenticated");
    send("DELETE", path, "Cookie", guest.cookie, Browser.CSRF, new Browser(server).csrfToken)
        .expectError(401, "unauthenticated");

    guest.get(path).expect(200);
  }

  @Test
  void byDefaultNeitherAnotherSiteNorAProxyGetsASession() throws IOException {
    send("POST", "/internal/session", "Sec-Fetch-Site", "cross-site")
        .expectError(401, "unauthenticated");
    assertThat(send("POST", "/internal/session", "X-Forwarded-For", "192.0.2.1").expect(401).text())
        .contains("PDFWORKS_GUESTS");
    assertThat(sessionUnderName("localhost")).startsWith("HTTP/1.1 200");
    assertThat(sessionUnderName("localhost.example.com")).startsWith("HTTP/1.1 401");

    assertThat(stranger.get("/v1/capabilities").field("guests")).isEqualTo("true");
    assertThat(stranger.get("/v1/capabilities", "Via", "1.1 proxy").field("guests"))
        .isEqualTo("false");
  }

  @Test
  void aLapsedSessionOpensNothingAndItsGuestIsForgotten() {
    String job = guest.order("repair", document, "{}");
    guest.get("/internal/jobs/" + job + "/events").expect(200);
    guest.call("DELETE", "/internal/jobs/" + job).expect(204);
    Browser present = new Browser(server);
    server
        .sql(
            "update guest_sessions set expires_at = now() - interval '3 days' where token_hash = ?",
            Secrets.hash(guest.cookie.substring(guest.cookie.indexOf('=') + 1)))
        .update();

    guest.get("/internal/jobs").expectError(401, "unauthenticated");
    server.application().getBean(Guests.class).forgetLapsed();

    assertThat(
            server.sql("select count(*) from jobs where id = ?", job).query(Integer.class).single())
        .isZero();
    present.get("/internal/jobs").expect(200);
  }

  private Answer send(String method, String route, String... headers) {
    return stranger.send(method, route, BodyPublishers.noBody(), headers);
  }

  /** Java's client will not set the Host header. */
  private String sessionUnderName(String host) throws IOException {
    try (var socket = new Socket(server.settings().web().host(), server.settings().web().port())) {
      String request =
          "POST /internal/session HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(US_ASCII));
      return new String(socket.getInputStream().readAllBytes(), US_ASCII);
    }
  }
}
