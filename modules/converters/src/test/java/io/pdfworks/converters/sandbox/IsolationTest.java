package io.pdfworks.converters.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Monitor;
import io.pdfworks.platform.Conversion;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IsolationTest {
  /** It stands for a data folder below /usr, which a sandbox otherwise sees. */
  private static final Path DATA_AMONG_PROGRAMS = Path.of("/usr/share/doc");

  private static final Sandboxes SANDBOXES =
      Errands.sandboxes(Map.of(Settings.DATA_DIR, DATA_AMONG_PROGRAMS.toString()));

  @AfterAll
  static void stop() {
    SANDBOXES.close();
  }

  @Test
  void aJobCannotReachTheServersLoopback() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Sandboxes open = Errands.sandboxes(Map.of(Conversion.SANDBOX, "off"))) {
      String port = String.valueOf(listener.getLocalPort());

      assertThat(Errands.ask(SANDBOXES, "connect", port)).isEqualTo("unreachable");
      assertThat(Errands.ask(open, "connect", port)).isEqualTo("connected: true");
    }
  }

  @Test
  void aJobSeesNoFileOfTheServers(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("key"), "secret");

    assertThat(shell("cat " + file + " || echo absent")).isEqualTo("absent");
  }

  @Test
  void theDataFolderIsHiddenWhereverItLies() throws IOException {
    assertThat(DATA_AMONG_PROGRAMS).isNotEmptyDirectory();
    assertThat(shell("ls " + DATA_AMONG_PROGRAMS + " | wc -l")).isEqualTo("0");
  }

  @Test
  void noProcessInsideHasTheServersEnvironment() throws IOException {
    String names = shell("cat /proc/[0-9]*/environ | tr '\\0' '\\n' | cut -d= -f1");

    assertThat(names.lines())
        .contains("PATH")
        .isSubsetOf(
            "PATH",
            "HOME",
            "TMPDIR",
            "LANG",
            "OMP_THREAD_LIMIT",
            "MALLOC_ARENA_MAX",
            "PWD",
            "SHLVL",
            "_");
  }

  @Test
  void aJobIsNotRootAndWritesOnlyToMemory() throws IOException {
    assertThat(shell("id -u")).isEqualTo("65534");
    assertThat(shell("for d in / /usr /etc /dev /tmp; do test -w $d && stat -fc '%n %T' $d; done"))
        .isEqualTo("/tmp tmpfs");
  }

  @Test
  void aJobsFilesAreGoneBeforeTheNext() throws IOException {
    assertThat(shell("mkdir a && echo x > a/b && ls")).isEqualTo("a");
    int before = Integer.parseInt(Errands.ask(SANDBOXES, "count", ""));

    assertThat(before).as("the same sandbox serves on").isGreaterThan(1);
    assertThat(shell("ls -A")).isEmpty();
  }

  @Test
  void jobsThatRunAtOnceDoNotSeeEachOther() throws IOException {
    String seen =
        SANDBOXES.use(
            Errands.class,
            Monitor.NONE,
            channel -> {
              channel.send(new Errands.Errand("shell", "touch /tmp/mine; ls /tmp/mine"));
              assertThat(channel.receive(Errands.Answer.class).text()).isEqualTo("/tmp/mine");
              return shell("ls /tmp/mine || echo absent");
            });

    assertThat(seen).isEqualTo("absent");
  }

  private static String shell(String command) throws IOException {
    return Errands.ask(SANDBOXES, "shell", command);
  }
}
