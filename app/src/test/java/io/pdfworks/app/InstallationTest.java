package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import io.pdfworks.app.cluster.Partitions;
import io.pdfworks.app.standins.Buckets;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * One installation, in order: a data folder that an earlier release made is upgraded, backed up,
 * and restored onto S3, where its files run out their time.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class InstallationTest {
  /** It has one document, a job that succeeded and one that waits. See its README. */
  private static final Path EARLIER = Path.of("src/test/resources/releases/schema-8.tar.xz");

  private static final String NAME = "NameMarker3d9e";

  private final MovableClock clock = new MovableClock();
  private Path home;
  private Buckets buckets;
  private TestServer server;
  private String key;

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    home = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
    var tar =
        new ProcessBuilder(
            "tar", "--no-same-owner", "-xJf", EARLIER.toString(), "-C", home.toString());
    assertThat(tar.inheritIO().start().waitFor()).isZero();
    Path keyFile = home.resolve("data/first-api-key");
    key = Files.readString(keyFile).strip();
    clock.move(
        Duration.between(
            clock.instant(), Files.getLastModifiedTime(keyFile).toInstant().plusSeconds(600)));
    buckets = new Buckets(home.resolve("s3"));
    server = TestServer.start(home.resolve("data"), Map.of("PDFWORKS_REDIS_URL", "off"), clock);
  }

  @AfterAll
  void stop() throws Exception {
    server.close();
    buckets.close();
  }

  @Test
  @Order(1)
  void allThatAnEarlierReleaseStoredOpens() {
    expectItsWorkIntact();
  }

  @Test
  @Order(2)
  void aBackupOfARunningServerIsRestoredOntoS3UnlessItIsDamagedOrWouldOverwrite()
      throws IOException {
    Path backup = home.resolve("backup");
    Map<String, String> moved = new HashMap<>(buckets.variables());
    moved.put(Settings.DATA_DIR, home.resolve("moved").toString());
    moved.put(Settings.MASTER_KEY_FILE, server.settings().masterKeyFile().toString());

    assertThat(run("backup", backup, server.settings())).contains("all its files (3)");
    byte[] whole = Files.readAllBytes(backup);
    Path cut = Files.write(home.resolve("cut"), Arrays.copyOf(whole, whole.length - 1));
    assertThatThrownBy(() -> run("backup", backup, server.settings()))
        .hasMessageContaining("overwrite");
    assertThatThrownBy(() -> run("restore", backup, server.settings()))
        .hasMessageContaining("no server has used");
    assertThatThrownBy(() -> run("restore", cut, server.settings()))
        .hasMessageContaining("stored no row");
    server.close();
    run("restore", backup, Settings.from(moved::get));
    server = TestServer.start(home.resolve("moved"), moved, clock);

    expectItsWorkIntact();
    assertThat(buckets.blobsIn(Buckets.USUAL)).hasSize(3);
  }

  @Test
  @Order(3)
  void jobsWaitForS3WithTheirTriesIntact() throws Exception {
    Client client = server.newOwner();
    String id;
    try (var _ = server.pauseWorkers()) {
      id = client.rotate(client.upload(Pdfs.of("a")));
      buckets.close();
    }
    await()
        .atMost(Client.PATIENCE)
        .until(() -> count("jobs where attempts = 0 and started_at is not null") == 1);
    buckets.start();

    client.awaitState(id, "succeeded");
  }

  @Test
  @Order(4)
  void aWorkspaceKeepsItsFilesInTheEuAndAfterTheirTimeNothingOfThemRemains() {
    Person owner = Person.on(server);
    String workspace = owner.foundWorkspace();
    owner.send("PUT", workspace + "/residency", "{'keepsFilesInEu':true}").expect(204);
    Client client = owner.newKey(false);
    List<String> elsewhere = buckets.blobsIn(Buckets.USUAL);
    String document =
        client
            .post("/v1/documents", new Form().file(NAME + ".pdf", Drawn.lettered(NAME)))
            .field("id");
    client.awaitState(client.order("segment", List.of(document), "{}").field("id"), "succeeded");
    client.awaitState(
        client.order("unlock", List.of(document), "{'password':'" + NAME + "'}").field("id"),
        "succeeded");
    client.awaitBatch(
        client.batch("redact", List.of(document), "{'terms':['absent']}").field("id"));
    client.content(document).expect(200);
    assertThat(buckets.blobsIn(Buckets.EU)).hasSizeGreaterThan(2);
    assertThat(buckets.blobsIn(Buckets.USUAL)).isEqualTo(elsewhere);
    assertThat(columnsHolding(NAME)).contains("documents.filename", "audit_file_names.name");

    clock.move(Duration.ofHours(24));

    await()
        .atMost(Client.PATIENCE)
        .pollInterval(Duration.ofSeconds(1))
        .untilAsserted(() -> {
          assertThat(count("document_blobs")).isZero();
          assertThat(buckets.blobsIn(Buckets.USUAL)).isEmpty();
          assertThat(buckets.blobsIn(Buckets.EU)).isEmpty();
          assertThat(columnsHolding(NAME)).isEmpty();
        });
    assertThat(owner.get(workspace + "/audit").text()).contains("document.downloaded", document);
    try (var redis = RedisClient.create(RedisURI.create(server.services().redis().url()))) {
      RedisCommands<String, String> commands = redis.connect().sync();
      assertThat(commands.keys("*").stream().map(commands::dump).filter(Objects::nonNull))
          .isNotEmpty()
          .noneMatch(value -> new String(value, ISO_8859_1).contains(NAME));
    }
  }

  @Test
  @Order(5)
  void monthsAreMadeAheadTakeTheirRowsAndAreDroppedOnTime() {
    var partitions = server.application().getBean(Partitions.class);
    server
        .sql(
            "insert into usage_records (task_id, owner_id, created_at) select id, id, '2040-03-31 23:59+00' from owners limit 1")
        .update();

    for (var step :
        Map.of("2040-01-01", 1, "2042-03-31", 1, "2042-04-01", 0).entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .toList()) {
      clock.move(Duration.between(clock.instant(), Instant.parse(step.getKey() + "T12:00:00Z")));
      await()
          .atMost(Client.PATIENCE)
          .untilAsserted(() -> {
            partitions.maintain();
            assertThat(count("usage_records_default")).isZero();
            assertThat(count("usage_records")).as(step.getKey()).isEqualTo(step.getValue());
          });
    }
  }

  private void expectItsWorkIntact() {
    Client client = server.anonymous().withKey(key);
    assertThat(client.all("/v1/jobs?limit=9"))
        .hasSize(2)
        .allSatisfy(job -> {
          String result =
              client.awaitState(job.path("id").asString(), "succeeded").field("outputDocumentId");
          assertThat(Pdfs.labels(client.content(result).expect(200).bytes()))
              .containsExactly("earlier");
        });
    assertThat(client.get("/v1/documents").text()).contains("\"deed.pdf\"");
  }

  /** In the clear, or sealed: most of what could be left would be ciphertext. */
  private Set<String> columnsHolding(String marker) {
    Set<String> found = new TreeSet<>();
    for (String table :
        server
            .sql("select tablename from pg_tables where schemaname = 'public'")
            .query(String.class)
            .list()) {
      server
          .sql("select * from " + table)
          .query()
          .listOfRows()
          .forEach(row ->
              row.forEach((column, value) -> {
                if ((value instanceof byte[] sealed ? opened(sealed) : String.valueOf(value))
                    .contains(marker)) {
                  found.add(table + "." + column);
                }
              }));
    }
    return found;
  }

  private String opened(byte[] sealed) {
    return new String(
        Stream.of(SealedText.PURPOSE, "audit")
            .flatMap(purpose -> server.services().masterKey().tryOpen(sealed, purpose).stream())
            .findFirst()
            .orElse(sealed),
        UTF_8);
  }

  private int count(String rows) {
    return server.sql("select count(*) from " + rows).query(Integer.class).single();
  }

  private static String run(String command, Path file, Settings settings) {
    return Commands.run(List.of(command, file.toString()), settings).orElseThrow();
  }
}
