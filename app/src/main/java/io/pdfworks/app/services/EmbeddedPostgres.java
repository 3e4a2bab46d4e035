package io.pdfworks.app.services;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.platform.DatabaseAddress;
import io.pdfworks.platform.PrivateFiles;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** PostgreSQL in the data folder: durable, on loopback only, and behind a password. */
final class EmbeddedPostgres {
  private static final String SERVICE = "postgres";
  private static final String USER = "pdfworks";

  private final DataFolder folder;
  private final Path home;
  private final Path cluster;
  private final Path log;
  private final Path programs;
  private final List<String> unprivileged;

  EmbeddedPostgres(DataFolder folder) throws IOException {
    this.folder = folder;
    this.home = PrivateFiles.createFolder(folder.root().resolve(SERVICE));
    this.cluster = home.resolve("cluster");
    this.log = folder.log(SERVICE);
    this.programs = PostgresBinaries.installIn(home);
    this.unprivileged = Unprivileged.prefixFor(home, folder, log);
  }

  DatabaseAddress start(Consumer<ChildProcess> owner) throws IOException {
    String password = folder.password(SERVICE);
    if (Files.notExists(cluster)) {
      initialise(password);
    }
    stopOrphan();
    int port = Ports.freeOnLoopback();
    DatabaseAddress address = at(port, password);
    List<String> command =
        command(
            "postgres",
            "-D",
            cluster.toString(),
            "--port=" + port,
            "--listen_addresses=" + Ports.LOOPBACK,
            "--unix_socket_directories=",
            "--fsync=on",
            "--synchronous_commit=on",
            "--log_checkpoints=off",
            "--log_error_verbosity=terse"); // the details of an error quote rows
    owner.accept(ChildProcess.start("PostgreSQL", command, "INT", log, () -> accepts(address)));
    return address;
  }

  /** Another process's. The fourth line of its pid file is its port. */
  static DatabaseAddress runningIn(Path dataDir) throws IOException {
    List<String> facts =
        Files.readAllLines(dataDir.resolve(SERVICE).resolve("cluster/postmaster.pid"));
    return at(
        Integer.parseInt(facts.get(3)),
        Files.readString(DataFolder.passwordFile(dataDir, SERVICE)).strip());
  }

  private static DatabaseAddress at(int port, String password) {
    return new DatabaseAddress(
        "jdbc:postgresql://" + Ports.LOOPBACK + ":" + port + "/postgres", USER, password);
  }

  static Connection connect(DatabaseAddress address) throws SQLException {
    return DriverManager.getConnection(address.jdbcUrl(), address.user(), address.password());
  }

  /** Built beside its place and then moved, so that a crash leaves no half-made cluster. */
  private void initialise(String password) throws IOException {
    Path draft = home.resolve("cluster.new");
    Path passwordFile = home.resolve("password");
    FileSystemUtils.deleteRecursively(draft);
    PrivateFiles.write(passwordFile, password);
    try {
      Files.setOwner(passwordFile, Files.getOwner(home));
      run(
          "initdb",
          "--pgdata=" + draft,
          "--username=" + USER,
          "--pwfile=" + passwordFile,
          "--auth=scram-sha-256",
          "--encoding=UTF8",
          "--locale=C",
          "--locale-provider=builtin",
          "--builtin-locale=C.UTF-8");
    } finally {
      Files.delete(passwordFile);
    }
    Files.move(draft, cluster, StandardCopyOption.ATOMIC_MOVE);
    PrivateFiles.syncFolder(home);
  }

  /** We hold the folder's lock, so a server that still runs on this cluster has lost its parent. */
  private void stopOrphan() throws IOException {
    Path pidFile = cluster.resolve("postmaster.pid");
    Optional<ProcessHandle> named = processNamedIn(pidFile);
    if (named.isEmpty()) {
      return;
    }
    if (named.get().info().commandLine().orElse("").contains(cluster.toString())) {
      // Its status does not matter: the orphan may have been on its way out already.
      Programs.succeeds(command("pg_ctl", "stop", "--mode=fast", "--pgdata=" + cluster), log);
    } else {
      Files.deleteIfExists(pidFile); // after a reboot, the number belongs to a stranger
    }
  }

  private static Optional<ProcessHandle> processNamedIn(Path pidFile) throws IOException {
    try (Stream<String> lines = Files.lines(pidFile, ISO_8859_1)) {
      return lines
          .limit(1)
          .filter(line -> line.matches("\\d{1,10}"))
          .map(Long::valueOf)
          .findFirst()
          .flatMap(ProcessHandle::of);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private static boolean accepts(DatabaseAddress address) {
    try (Connection _ = connect(address)) {
      return true;
    } catch (SQLException e) {
      if ("28P01".equals(e.getSQLState())) {
        throw new SettingException(
            Settings.DATA_DIR,
            "has a keys/postgres-password that does not open its database. Restore it from a backup.");
      }
      return false;
    }
  }

  private void run(String program, String... arguments) throws IOException {
    if (!Programs.succeeds(command(program, arguments), log)) {
      throw ChildProcess.failure(program + " failed", log);
    }
  }

  private List<String> command(String program, String... arguments) {
    return Programs.join(
        Programs.join(unprivileged, programs.resolve(program).toString()), arguments);
  }
}
