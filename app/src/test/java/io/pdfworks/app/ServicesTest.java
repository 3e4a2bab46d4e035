package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.lettuce.core.Range;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import io.pdfworks.platform.DatabaseAddress;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.SealSettings;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** PostgreSQL and Redis: how they are set up, and what happens when they go away. */
class ServicesTest {
  private static final String STREAM = "pdfworks:jobs:engine";

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();
  private final URI redisUrl = server.services().redis().url();

  @ParameterizedTest
  @CsvSource({
    "fsync, on",
    "synchronous_commit, on",
    "full_page_writes, on",
    "listen_addresses, 127.0.0.1",
    "unix_socket_directories, ''"
  })
  void postgresIsDurableAndLocal(String name, String value) {
    assertThat(server.sql("select current_setting(?)", name).query(String.class).single())
        .isEqualTo(value);
  }

  @Test
  void bothRefuseAClientWithoutThePassword() {
    DatabaseAddress database = server.services().database();

    assertThatThrownBy(
            () -> DriverManager.getConnection(database.jdbcUrl(), database.user(), "guess").close())
        .hasMessageContaining("password authentication failed");
    try (var stranger =
        RedisClient.create(RedisURI.create(redisUrl.getHost(), redisUrl.getPort()))) {
      assertThatThrownBy(() -> stranger.connect().sync().ping())
          .rootCause()
          .hasMessageContaining("NOAUTH");
    }
  }

  @Test
  void aJobThatRedisLostStillRuns() throws Exception {
    awaitRedis();
    String id;
    try (var _ = server.pauseWorkers()) {
      id = client.rotate(client.upload(Pdfs.of("a")));
      String entries = onRedis(redis -> redis.xrange(STREAM, Range.unbounded()).toString());
      assertThat(entries).contains(IdKind.JOB.require(id).toString());

      onRedis(RedisCommands::flushall);
    }

    assertThat(client.history(id)).containsExactly("queued", "started", "succeeded");
  }

  @Test
  void jobsRunWhileRedisIsDeadAndItIsStartedAgain() {
    kill(PackagedServer.REDIS);

    assertThat(client.get("/health/ready").expect(200).field("redis")).isEqualTo("down");
    client.post("/v1/tools/repair", Form.of(Pdfs.of("a"))).expect(200);
    awaitRedis();
  }

  @Test
  void whatWasAcceptedSurvivesACrashOfPostgres() throws Exception {
    String id;
    try (var _ = server.pauseWorkers()) {
      id = client.rotate(client.upload(Pdfs.of("a")));
      client.get("/health/ready").expectError(503, "unavailable");
      kill("bin/postgres");
      client.get("/health/live").expect(200);
    }

    await()
        .atMost(Client.PATIENCE)
        .during(Duration.ofSeconds(1))
        .until(() -> client.get("/v1/jobs/" + id).status() == 200);
    client.awaitState(id, "succeeded");
  }

  @Test
  void aSecondNodeOnTheSameServicesTakesRequestsForTheFirstsWorkers(@TempDir Path data)
      throws Exception {
    Files.createSymbolicLink(data.resolve("blobs"), server.blobFolder());
    Map<String, String> variables =
        Map.of(
            "PDFWORKS_DATABASE_URL",
            databaseUrl(),
            "PDFWORKS_REDIS_URL",
            redisUrl.toString(),
            "PDFWORKS_MASTER_KEY_FILE",
            server.settings().masterKeyFile().toString(),
            "PDFWORKS_BASE_URL",
            "https://pdf.example.com",
            "PDFWORKS_ROLE",
            "web",
            "PDFWORKS_UPLOAD_PATIENCE",
            "3s",
            "PDFWORKS_ANSWER_WAIT",
            "1ms");

    try (TestServer second = TestServer.start(data, variables)) {
      Client viaSecond = second.anonymous().withKey(client.key());
      String id;
      try (var _ = server.pauseWorkers()) {
        id = viaSecond.post("/v1/tools/repair", Form.of(Pdfs.of("a"))).expect(202).field("id");
      }

      assertThat(viaSecond.history(id)).containsExactly("queued", "started", "succeeded");
      String link =
          "/v1/documents/" + viaSecond.job(id).field("outputDocumentId") + "/download-url";
      assertThat(viaSecond.get(link).field("url"))
          .startsWith("https://pdf.example.com/v1/downloads/");
      assertThat(viaSecond.get(link).header("Strict-Transport-Security")).startsWith("max-age=");
      assertThat(answerToADrip(second)).startsWith("HTTP/1.1 408").contains("upload_too_slow");
      assertThat(data.toFile().list()).containsExactlyInAnyOrder("blobs", "lock");
    } finally {
      Files.delete(data.resolve("blobs"));
    }
  }

  @Test
  void aNodeWithAnotherMasterKeyDoesNotStart(@TempDir Path data) {
    client.upload(Pdfs.of("sealed"));

    assertThatExceptionOfType(SettingException.class)
        .isThrownBy(() -> TestServer.start(data, Map.of("PDFWORKS_DATABASE_URL", databaseUrl())))
        .withMessageStartingWith("PDFWORKS_MASTER_KEY_FILE");
  }

  @Test
  void aNodeWithAnotherSealDoesNotStart(@TempDir Path data) throws Exception {
    Path seal =
        Signatures.Identity.of(
                "Other", "secp256r1", Signatures.Use.SIGNING, null, Duration.ofDays(1))
            .save(data.resolve("seal.p12"), "pw");

    assertThat(
            refusalOf(
                data,
                server.settings().masterKeyFile(),
                Map.of(SealSettings.FILE, seal.toString(), SealSettings.PASSWORD, "pw")))
        .startsWith(SealSettings.FILE + " differs");
  }

  @Test
  void aNodeDoesNotSealWithAKeyThatAnotherLacks(@TempDir Path data) throws IOException {
    Path file = Files.copy(server.settings().masterKeyFile(), data.resolve("key.json"));
    for (String verb : List.of("add", "promote")) {
      MasterKeyCommand.run(
          verb, Settings.from(Map.of(Settings.MASTER_KEY_FILE, file.toString())::get));
    }

    assertThat(refusalOf(data, file, Map.of())).contains("a running node lacks");
  }

  private String refusalOf(Path data, Path masterKey, Map<String, String> more) {
    Map<String, String> variables = new HashMap<>(more);
    variables.putAll(
        Map.of(
            Settings.DATABASE_URL,
            databaseUrl(),
            Settings.MASTER_KEY_FILE,
            masterKey.toString(),
            "PDFWORKS_REDIS_URL",
            "off"));
    return Assertions.catchThrowableOfType(
            SettingException.class, () -> TestServer.start(data, variables).close())
        .getMessage();
  }

  /** Sends an upload a byte at a time, until it is answered. */
  private String answerToADrip(TestServer node) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), node.settings().web().port())) {
      socket
          .getOutputStream()
          .write(
              "POST /v1/documents HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: 99999\r\n\r\n"
                  .formatted(client.key(), Form.CONTENT_TYPE)
                  .getBytes(UTF_8));
      byte[] answer = new byte[4096];
      socket.setSoTimeout(700);
      for (int sent = 0; sent < 100; sent++) {
        socket.getOutputStream().write('-');
        try {
          return new String(answer, 0, socket.getInputStream().read(answer), UTF_8);
        } catch (SocketTimeoutException _) {
          // Not refused yet.
        }
      }
      return "no answer";
    }
  }

  private String databaseUrl() {
    return Cluster.urlOf(server.services().database());
  }

  private void awaitRedis() {
    await()
        .atMost(Client.PATIENCE)
        .until(() -> client.get("/health/ready").field("redis").equals("up"));
  }

  private <T> T onRedis(Function<RedisCommands<String, String>, T> command) {
    try (var redis = RedisClient.create(RedisURI.create(redisUrl))) {
      return command.apply(redis.connect().sync());
    }
  }

  /** Kills a child of this JVM. */
  private static void kill(String program) {
    ProcessHandle child = PackagedServer.child(ProcessHandle.current(), program);
    child.destroyForcibly();
    child.onExit().join();
  }
}
