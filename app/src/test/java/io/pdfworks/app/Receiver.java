package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A customer's webhook endpoint, on loopback. */
final class Receiver implements AutoCloseable {
  record Hit(String id, String timestamp, String signatures, String body) {
    JsonNode json() {
      return JsonMapper.shared().readTree(body);
    }

    String type() {
      return json().path("type").asString();
    }

    boolean isSignedWith(String secret) throws GeneralSecurityException {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(
          new SecretKeySpec(
              Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
      return signatures.contains(
          "v1,"
              + Base64.getEncoder()
                  .encodeToString(
                      mac.doFinal(String.join(".", id, timestamp, body).getBytes(UTF_8))));
    }
  }

  final List<Hit> hits = new CopyOnWriteArrayList<>();
  volatile int status = 200;

  /** Answers wait for this. */
  volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);

  private volatile HttpServer server = listen(0);
  private final int port = server.getAddress().getPort();

  String url() {
    return "http://127.0.0.1:" + port + "/hooks";
  }

  /** Takes further members of the body, each after a comma. */
  Answer register(Client client, String more) {
    return client.post("/v1/webhook-endpoints", "{'url':'" + url() + "'" + more + "}").expect(201);
  }

  List<Hit> awaitHits(String type, int count) {
    return await()
        .atMost(Client.PATIENCE)
        .until(
            () -> hits.stream().filter(hit -> hit.type().equals(type)).toList(),
            found -> found.size() >= count);
  }

  void reopen() {
    server = listen(port);
  }

  @Override
  public void close() {
    gate.complete(null);
    server.stop(0);
    assertThat(hits)
        .allSatisfy(hit -> assertThat(Described.faults("WebhookEvent", hit.json())).isEmpty());
  }

  private HttpServer listen(int wanted) {
    try {
      HttpServer started =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getLoopbackAddress(), wanted), 0, "/", this::take);
      started.start();
      return started;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void take(HttpExchange exchange) throws IOException {
    try (exchange) {
      int answer = status;
      var headers = exchange.getRequestHeaders();
      hits.add(
          new Hit(
              headers.getFirst("webhook-id"),
              headers.getFirst("webhook-timestamp"),
              headers.getFirst("webhook-signature"),
              new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
      gate.join();
      exchange.sendResponseHeaders(answer, 0);
      exchange.getResponseBody().write("noted".getBytes(UTF_8));
    }
  }
}
