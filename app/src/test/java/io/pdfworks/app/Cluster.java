package io.pdfworks.app;

import static org.awaitility.Awaitility.await;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.pdfworks.app.services.Services;
import io.pdfworks.app.standins.Buckets;
import io.pdfworks.platform.DatabaseAddress;
import io.pdfworks.platform.Scope;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Packaged nodes on one PostgreSQL, Redis and S3, which this process runs and can harm. */
final class Cluster implements AutoCloseable {
  private static final String METRICS_TOKEN = Secrets.newToken();

  private final Path home;
  private final Map<String, String> variables;
  private final Services services;
  private final Buckets buckets;
  private final List<Integer> ports = new ArrayList<>();
  private final Map<Integer, PackagedServer> nodes = new HashMap<>();

  /** Every node gets these variables. */
  Cluster(Path home, Map<String, String> more) throws Exception {
    this.home = Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx--x--x"));
    Settings own =
        Settings.from(
            Map.of(
                    Settings.DATA_DIR,
                    home.resolve("services").toString(),
                    Settings.PORT,
                    String.valueOf(PackagedServer.freePort()))
                ::get);
    services = Services.start(own);
    buckets = new Buckets(home.resolve("s3"));
    variables = new HashMap<>(buckets.variables());
    variables.put(Settings.DATABASE_URL, urlOf(services.database()));
    variables.put("PDFWORKS_REDIS_URL", services.redis().url().toString());
    variables.put(Settings.MASTER_KEY_FILE, own.masterKeyFile().toString());
    variables.put("PDFWORKS_METRICS_TOKEN", METRICS_TOKEN);
    variables.put("PDFWORKS_JSON_LOGS", "on");
    variables.putAll(more);
  }

  static String urlOf(DatabaseAddress database) {
    return database
        .jdbcUrl()
        .replace(
            "jdbc:postgresql://",
            "postgres://" + database.user() + ":" + database.password() + "@");
  }

  /** All at one moment. They count from 0. */
  void start(String... roles) throws IOException {
    for (String role : roles) {
      ports.add(PackagedServer.freePort());
      launch(ports.size() - 1, role);
    }
    for (PackagedServer node : nodes.values()) {
      node.awaitStart();
    }
  }

  void killAndRestart(int number, String role) throws IOException, InterruptedException {
    node(number).handle().destroyForcibly();
    node(number).awaitExit();
    launch(number, role).awaitStart();
  }

  PackagedServer node(int number) {
    return nodes.get(number);
  }

  Client client(int number, String key) {
    return new Client("http://127.0.0.1:" + ports.get(number), key);
  }

  /** Of a new, verified user. */
  String newKey(String environment) {
    String key = Customers.newKey(database(), environment, Scope.values());
    database()
        .sql(
            "update users set email_verified_at = now() where site_role = 'user' and email_verified_at is null")
        .update();
    return key;
  }

  String metrics(int number) {
    return client(number, METRICS_TOKEN).get("/metrics").expect(200).text();
  }

  JdbcClient database() {
    DatabaseAddress address = services.database();
    return JdbcClient.create(
        new DriverManagerDataSource(address.jdbcUrl(), address.user(), address.password()));
  }

  int count(String rows) {
    return database().sql("select count(*) from " + rows).query(Integer.class).single();
  }

  Buckets buckets() {
    return buckets;
  }

  /** Returns once it has recovered. */
  void crashPostgres() throws IOException {
    String pid =
        Files.readAllLines(home.resolve("services/postgres/cluster/postmaster.pid")).getFirst();
    ProcessHandle postgres = ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    postgres.destroyForcibly();
    postgres.onExit().join();
    await().atMost(Client.PATIENCE).ignoreExceptions().until(() -> count("users") > 0);
  }

  /** It is started again each second, so it is stopped as often. */
  void flushAndStopRedis(Duration time) throws InterruptedException {
    long end = System.nanoTime() + time.toNanos();
    try (var client = RedisClient.create(RedisURI.create(services.redis().url()))) {
      while (System.nanoTime() - end < 0) {
        try (var redis = client.connect()) {
          redis.sync().flushall();
          redis.sync().shutdown(false);
          Thread.sleep(900);
        } catch (RedisException _) {
          Thread.sleep(50);
        }
      }
    }
  }

  /** Of every node that there has been. */
  List<String> logLines() throws IOException {
    List<String> lines = new ArrayList<>();
    for (int number : nodes.keySet()) {
      try (var logs = Files.newDirectoryStream(home.resolve("node-" + number), "*.log")) {
        for (Path log : logs) {
          lines.addAll(Files.readAllLines(log));
        }
      }
    }
    return lines;
  }

  @Override
  public void close() throws Exception {
    nodes.values().forEach(node -> node.handle().destroy());
    for (PackagedServer node : nodes.values()) {
      node.awaitExit();
    }
    buckets.close();
    services.close();
  }

  private PackagedServer launch(int number, String role) throws IOException {
    Map<String, String> own = new HashMap<>(variables);
    own.put("PDFWORKS_ROLE", role);
    own.put(Settings.PORT, String.valueOf(ports.get(number)));
    nodes.put(
        number, new PackagedServer(Files.createDirectories(home.resolve("node-" + number)), own));
    return node(number);
  }
}
