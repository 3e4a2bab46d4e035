package io.pdfworks.app;

import io.pdfworks.app.services.Services;
import io.pdfworks.jobs.work.Workers;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Scope;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.FileSystemUtils;

/** The whole product inside the test's JVM, on real PostgreSQL and Redis. */
record TestServer(Settings settings, Services services, ConfigurableApplicationContext application)
    implements AutoCloseable {

  static final int MAX_FILE_BYTES = 2 << 20;
  static final int MAX_FILES = 50;
  static final int QUEUE_SIZE = 20;

  /** Started once for all test classes, which keep apart by acting as owners of their own. */
  static final TestServer SHARED =
      startForAll(
          Map.of(
              "PDFWORKS_WORKERS",
              "2",
              "PDFWORKS_DRAIN_TIME",
              "0s",
              "PDFWORKS_MAX_FILE_SIZE",
              String.valueOf(MAX_FILE_BYTES),
              "PDFWORKS_MAX_FILES",
              String.valueOf(MAX_FILES),
              "PDFWORKS_WEBHOOK_ALLOWED_RANGES",
              "127.0.0.1",
              "PDFWORKS_QUEUE_SIZE",
              String.valueOf(QUEUE_SIZE)));

  static TestServer start(Path data, Map<String, String> variables) {
    return start(data, variables, PdfWorks.CLOCK);
  }

  static TestServer start(Path data, Map<String, String> variables, Clock clock) {
    Map<String, String> environment = new HashMap<>(variables);
    environment.put(Settings.DATA_DIR, data.toString());
    environment.put(Settings.PORT, String.valueOf(PackagedServer.freePort()));
    Settings settings = Settings.from(environment::get);
    Services services = Services.start(settings);
    try {
      return new TestServer(settings, services, PdfWorks.start(settings, services, clock));
    } catch (RuntimeException e) {
      services.close();
      throw e;
    }
  }

  Client anonymous() {
    return new Client(settings.web().localUrl(), null);
  }

  Client newOwner() {
    return newOwner(Scope.values());
  }

  Client newOwner(Scope... scopes) {
    return anonymous()
        .withKey(Customers.newKey(application.getBean(JdbcClient.class), "live", scopes));
  }

  /** A public id among the parameters stands for its UUID. */
  JdbcClient.StatementSpec sql(String statement, Object... parameters) {
    return application
        .getBean(JdbcClient.class)
        .sql(statement)
        .params(Stream.of(parameters).map(TestServer::column).toList());
  }

  /** Jobs stay queued until the result is closed. */
  AutoCloseable pauseWorkers() {
    Workers workers = application.getBean(Workers.class);
    workers.stop();
    return workers::start;
  }

  Path blobOf(String document) {
    return blobFolder()
        .resolve(
            sql("select storage_key from document_blobs where document_id = ?", document)
                .query(String.class)
                .single());
  }

  Path blobFolder() {
    return settings.dataDir().resolve("blobs");
  }

  List<String> blobs() {
    return List.of(blobFolder().toFile().list());
  }

  @Override
  public void close() {
    application.close();
    services.close();
  }

  private static Object column(Object value) {
    return Stream.of(IdKind.values())
        .flatMap(kind -> kind.parse(value.toString()).stream())
        .<Object>map(id -> id)
        .findFirst()
        .orElse(value);
  }

  /** It runs until the JVM ends. */
  static TestServer startForAll(Map<String, String> variables) {
    try {
      Path data = Files.createTempDirectory("pdfworks-test");
      TestServer server = start(data, variables);
      SpringApplication.getShutdownHandlers()
          .add(() -> {
            server.close();
            FileSystemUtils.deleteRecursively(data.toFile());
          });
      return server;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
