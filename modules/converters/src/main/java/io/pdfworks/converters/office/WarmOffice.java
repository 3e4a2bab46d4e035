package io.pdfworks.converters.office;

import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jodconverter.core.office.OfficeException;
import org.jodconverter.local.office.LocalOfficeContext;
import org.jodconverter.local.office.LocalOfficeManager;
import org.jodconverter.local.process.PureJavaProcessManager;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** One LibreOffice with a profile of its own. It starts afresh whenever a job has left a trace. */
final class WarmOffice {
  /** The sandbox has the time limit. */
  private static final long NO_HURRY = Duration.ofDays(1).toMillis();

  private static final long RETRY_MILLIS = 50;

  /** An empty one that it makes at its first checksum, and keeps. */
  private static final Set<String> KEY_STORE = Set.of("cert9.db", "key4.db", "pkcs11.txt");

  interface Work<T> {
    T with(LocalOfficeContext office) throws Exception;
  }

  private final Installation installation;
  private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "libreoffice");
  private @Nullable LocalOfficeManager manager;

  WarmOffice(Installation installation) {
    this.installation = installation;
  }

  <T> T run(Work<T> work) throws Exception {
    if (manager == null) {
      manager = start();
    }
    CompletableFuture<T> outcome = new CompletableFuture<>();
    manager.execute(context -> {
      try {
        outcome.complete(work.with((LocalOfficeContext) context));
      } catch (Exception e) {
        outcome.completeExceptionally(e);
      }
    });
    boolean hasBroken =
        outcome.isCompletedExceptionally() && !(outcome.exceptionNow() instanceof ToolException);
    if (!hasBroken && hasTraces()) {
      stop();
    }
    if (outcome.isCompletedExceptionally()) {
      throw (Exception) outcome.exceptionNow();
    }
    return outcome.resultNow();
  }

  void stop() throws OfficeException, IOException {
    if (manager != null) {
      manager.stop();
      manager = null;
    }
    FileSystemUtils.deleteRecursively(folder);
  }

  private LocalOfficeManager start() throws IOException, OfficeException {
    Path template = folder.resolve("template");
    Path settings = Files.createDirectories(template.resolve("user"));
    try (InputStream in = WarmOffice.class.getResourceAsStream("registrymodifications.xcu")) {
      Files.copy(in, settings.resolve("registrymodifications.xcu"));
    }
    LocalOfficeManager started =
        LocalOfficeManager.builder()
            .officeHome(Objects.requireNonNull(installation.home()).toFile())
            .workingDir(folder.toFile())
            .templateProfileDir(template.toFile())
            .runAsArgs("env", "TMPDIR=" + Files.createDirectory(folder.resolve("temp")))
            .portNumbers(freePort())
            .processManager(new PureJavaProcessManager())
            .processRetryInterval(RETRY_MILLIS)
            .taskQueueTimeout(NO_HURRY)
            .taskExecutionTimeout(NO_HURRY)
            .startFailFast(true)
            .build();
    started.start();
    return started;
  }

  /** A file's embedded fonts, above all, would stay in use for the files after it. */
  private boolean hasTraces() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.anyMatch(file ->
          folder.relativize(file).toString().matches("(.*/user/)?(temp|backup)/.*")
              && !KEY_STORE.contains(file.getFileName().toString())
              && file.toFile().isFile()
              && file.toFile().length() > 0);
    }
  }

  /** Without a sandbox, several share one loopback. */
  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
