package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.ApiSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server behind a proxy, with a low rate limit. */
class GatekeepingTest {
  private static final int LIMIT = 3;

  private static TestServer server;
  private static Process redis;

  @BeforeAll
  static void start(@TempDir Path home) throws IOException {
    Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx--x--x"));
    String port = String.valueOf(PackagedServer.freePort());
    redis =
        new ProcessBuilder("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "")
            .directory(home.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    server =
        TestServer.start(
            home.resolve("data"),
            Map.of(
                "PDFWORKS_REDIS_URL",
                "redis://127.0.0.1:" + port,
                ApiSettings.RATE_LIMIT,
                String.valueOf(LIMIT),
                "PDFWORKS_TRUSTED_PROXIES",
                "127.0.0.1"));
  }

  @AfterAll
  static void stop() {
    server.close();
    redis.destroy();
  }

  @Test
  void theAddressIsTheLastThatTheProxyAdded() {
    Client key = KeysTest.keyOf(Person.on(server), server, ",'allowedIps':['203.0.113.0/24']");

    key.get("/v1/jobs", "X-Forwarded-For", "198.51.100.1, 203.0.113.7").expect(200);
    key.get("/v1/jobs", "X-Forwarded-For", "203.0.113.7, 198.51.100.1").expect(403);
    key.get("/v1/jobs").expect(403);
  }

  @Test
  void theLimitHoldsInRedisAndThenInPostgres() {
    await()
        .atMost(Client.PATIENCE)
        .until(() -> {
          int before = bucketsInPostgres();
          server.newOwner().get("/v1/jobs");
          return bucketsInPostgres() == before;
        });
    expectLimited();
    int before = bucketsInPostgres();

    redis.destroy();
    redis.onExit().join();

    expectLimited();
    assertThat(bucketsInPostgres()).isGreaterThan(before);
  }

  /** One request comes back every 20 seconds, which a crowd does not last. */
  private static void expectLimited() {
    Client key = server.newOwner();

    List<Answer> answers = Crowd.sending(12, () -> key.get("/v1/jobs"));

    assertThat(answers)
        .filteredOn(answer -> answer.status() == 200)
        .extracting(answer -> answer.header("X-RateLimit-Remaining"))
        .containsExactlyInAnyOrder("2", "1", "0");
    assertThat(answers)
        .filteredOn(answer -> answer.status() != 200)
        .allSatisfy(answer -> {
          answer.expectError(429, "rate_limited");
          assertThat(Integer.parseInt(answer.header("Retry-After"))).isBetween(1, 20);
        });
    server.newOwner().get("/v1/jobs").expect(200);
  }

  private static int bucketsInPostgres() {
    return server.sql("select count(*) from rate_buckets").query(Integer.class).single();
  }
}
