package io.pdfworks.converters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.Conversion;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Namespaces of its own for users, processes, the network and mounts. The root is built from
 * nothing and is read-only, so whatever is not listed here does not exist inside.
 */
final class Bubblewrap implements Walls {
  private static final Path SCRATCH = Path.of("/tmp");
  private static final String NOBODY = "65534";
  private static final Duration PROBE_TIME_LIMIT = Duration.ofSeconds(60);

  /** Programs, libraries, fonts and their settings, by folder and glob. */
  private static final Map<String, String> SYSTEM =
      new TreeMap<>(
          Map.of(
              "/", "{usr,bin,sbin,lib,lib32,lib64}",
              "/etc",
                  "{fonts,libreoffice,chromium*,alternatives,java*,ld.so.cache,passwd,group,papersize}",
              "/opt", "{libreoffice*,google,chromium*}",
              "/var/lib", "libreoffice",
              "/var/cache", "fontconfig"));

  private static final String REMEDY =
      " Run PDFWorks in its Linux container, or set "
          + Conversion.SANDBOX
          + "=off to convert without a sandbox if you trust every file.";

  private final Optional<Path> program = Programs.find("bwrap");
  private final List<Path> secrets;

  /** Those are hidden even where they lie in a folder of the system's. */
  Bubblewrap(List<Path> secrets) {
    this.secrets = secrets;
  }

  @Override
  public Optional<String> whyUnavailable() {
    if (!System.getProperty("os.name").equals("Linux")) {
      return Optional.of("The converters' sandbox works only on Linux." + REMEDY);
    }
    if (program.isEmpty()) {
      return Optional.of(
          "The server lacks the converters' sandbox. Install the package bubblewrap, and restart.");
    }
    return probe()
        .map(cause ->
            "The converters' sandbox cannot start ("
                + cause
                + "). It needs unprivileged user namespaces."
                + REMEDY);
  }

  @Override
  public Path newScratch() {
    return SCRATCH;
  }

  @Override
  public List<String> around(List<String> command) {
    List<String> all = new ArrayList<>(List.of(program.orElseThrow().toString()));
    Collections.addAll(all, "--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY);
    Collections.addAll(all, "--cap-drop", "ALL", "--die-with-parent", "--new-session");
    Collections.addAll(all, "--hostname", "localhost", "--proc", "/proc", "--dev", "/dev");
    Collections.addAll(all, "--tmpfs", "/dev/shm", "--tmpfs", SCRATCH.toString());
    List<Path> system = systemFiles();
    system.forEach(path -> show(path, all));
    secrets.stream()
        .filter(Files::exists)
        .map(Programs::realPath)
        .filter(secret -> system.stream().anyMatch(secret::startsWith))
        .forEach(secret -> hide(secret, all));
    ChildJvm.files().forEach(path -> show(path, all));
    Collections.addAll(all, "--remount-ro", "/dev", "--remount-ro", "/");
    Collections.addAll(all, "--chdir", SCRATCH.toString(), "--");
    all.addAll(command);
    return all;
  }

  @Override
  public long scratchBytes(Path scratch, ProcessHandle process) {
    return process
        .children()
        .mapToLong(inside -> used(inside, SCRATCH.toString()) + used(inside, "/dev/shm"))
        .sum();
  }

  @Override
  public void discard(Path scratch) {
    // A tmpfs goes with its namespace.
  }

  private static long used(ProcessHandle inside, String mount) {
    File folder = new File("/proc/" + inside.pid() + "/root" + mount);
    try {
      // Until its root is built, it still sees the server's folder.
      if (Files.isSameFile(folder.toPath(), Path.of(mount))) {
        return 0;
      }
    } catch (IOException _) {
      return 0;
    }
    long total = folder.getTotalSpace();
    long free = folder.getFreeSpace();
    return folder.exists() ? Math.max(0, total - free) : 0; // it may have ended in between
  }

  private static void show(Path path, List<String> arguments) {
    Collections.addAll(arguments, "--ro-bind", path.toString(), path.toString());
  }

  private static void hide(Path path, List<String> arguments) {
    if (Files.isDirectory(path)) {
      Collections.addAll(arguments, "--tmpfs", path.toString(), "--remount-ro", path.toString());
    } else {
      Collections.addAll(arguments, "--ro-bind", "/dev/null", path.toString());
    }
  }

  private static List<Path> systemFiles() {
    List<Path> found = new ArrayList<>();
    SYSTEM.forEach((folder, glob) -> {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(Path.of(folder), glob)) {
        entries.forEach(found::add);
      } catch (IOException _) {
        // Not every system has each folder.
      }
    });
    return found.stream().filter(Files::exists).toList();
  }

  private Optional<String> probe() {
    try {
      var builder = new ProcessBuilder(around(List.of(ChildJvm.java(), "-version")));
      builder.environment().clear();
      Process process = builder.redirectErrorStream(true).start();
      if (!process.waitFor(PROBE_TIME_LIMIT)) {
        process.destroyForcibly();
        return Optional.of("it does not answer");
      }
      return process.exitValue() == 0
          ? Optional.empty()
          : Optional.of(
              process.inputReader(UTF_8).lines().findFirst().orElse("it gives no reason"));
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Optional.of("the server is stopping");
    }
  }
}
