package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The packaged jar, alone in a folder with its data, its temporary files and its log. */
final class PackagedServer implements AutoCloseable {
  static final String REDIS = "/(redis|valkey)-";

  private static final Path JAR = Path.of("target/pdfworks.jar").toAbsolutePath();

  private final Path home;
  private final Path log;
  private final int port;
  private final Process process;

  PackagedServer(Path home, Map<String, String> variables) throws IOException {
    this.home = home;
    this.port =
        variables.containsKey(Settings.PORT)
            ? Integer.parseInt(variables.get(Settings.PORT))
            : freePort();
    this.log = Files.createTempFile(home, "server", ".log");
    Path temporary = Files.createDirectories(home.resolve("tmp"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command =
        new ProcessBuilder(
            java,
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
            "-Xmx256m",
            "-Djava.io.tmpdir=" + temporary,
            "-Duser.home=" + home,
            "-jar",
            JAR.toString());
    command.environment().keySet().retainAll(Set.of("PATH"));
    command.environment().put(Settings.PORT, String.valueOf(port));
    command.environment().putAll(variables);
    this.process =
        command
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  static int freePort() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static ProcessHandle child(ProcessHandle parent, String commandRegex) {
    Predicate<String> wanted = Pattern.compile(commandRegex).asPredicate();
    return parent
        .children()
        .filter(child -> child.info().commandLine().filter(wanted).isPresent())
        .findFirst()
        .orElseThrow();
  }

  /** Waits for the welcome, and gives a client with the first key. */
  Client awaitClient() throws IOException {
    return awaitStart().withKey(Files.readString(home.resolve("data/first-api-key")).strip());
  }

  /** Gives a client with no key. */
  Client awaitStart() throws IOException {
    await()
        .atMost(Client.PATIENCE.multipliedBy(2))
        .until(() -> output().contains("is running at") || !process.isAlive());
    String url = "http://127.0.0.1:" + port;
    assertThat(output()).contains("PDFWorks is running at " + url);
    return new Client(url, null);
  }

  int awaitExit() throws InterruptedException {
    assertThat(process.waitFor(Client.PATIENCE)).as("has ended").isTrue();
    return process.exitValue();
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  JdbcClient database() throws IOException {
    String port = Files.readAllLines(home.resolve("data/postgres/cluster/postmaster.pid")).get(3);
    String password = Files.readString(home.resolve("data/keys/postgres-password"));
    return JdbcClient.create(
        new DriverManagerDataSource(
            "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "pdfworks", password));
  }

  /** Searches the data folder, the temporary folder and the logs. */
  List<Path> filesHolding(String... markers) throws IOException {
    List<Path> found = new ArrayList<>();
    Files.walkFileTree(
        home,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes facts)
              throws IOException {
            try {
              String content =
                  facts.isRegularFile() ? new String(Files.readAllBytes(file), ISO_8859_1) : "";
              if (Stream.of(markers).anyMatch(content::contains)) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            } catch (IOException e) {
              return visitFileFailed(file, e);
            }
          }

          // PostgreSQL deletes files as it runs.
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof NoSuchFileException) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    return found;
  }

  ProcessHandle handle() {
    return process.toHandle();
  }

  @Override
  public void close() throws InterruptedException {
    process.destroy();
    awaitExit();
  }
}
