package io.pdfworks.converters.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PassingFault;
import io.pdfworks.engine.ToolException;
import io.pdfworks.platform.Conversion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxesTest {
  private static final Sandboxes SANDBOXES = Errands.sandboxes(Map.of(Conversion.MEMORY, "256MB"));

  @AfterAll
  static void stop() {
    SANDBOXES.close();
  }

  @Test
  void aFileGoesInAndComesBackWithItsProgress() throws IOException {
    byte[] file = new byte[700_000];
    new Random(1).nextBytes(file);
    List<String> stages = new ArrayList<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public void progress(int percent, String stage) {
            stages.add(percent + " " + stage);
          }
        };

    assertThat(echo(file, "reading", monitor, file.length)).isEqualTo(file);
    echo(new byte[0], "Dear Sir", monitor, 0);
    assertThat(stages).containsExactly("50 reading", "50 converting");
  }

  @Test
  void aResultPastItsLimitIsRefused() {
    assertThatThrownBy(() -> echo(new byte[3000], "reading", Monitor.NONE, 2048))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining("larger than 2 KB");
  }

  @Test
  void aRefusalOrAPrintedLineLeavesTheSandboxWarm() throws IOException {
    int before = Integer.parseInt(ask("print", "noise"));

    assertThatThrownBy(() ->
            SANDBOXES.use(
                Errands.class,
                Monitor.NONE,
                channel -> {
                  channel.send(new Errands.Errand("refuse", "It is damaged."));
                  channel.sendFile(new byte[1 << 20]); // which it never reads
                  return channel.receive(Errands.Answer.class);
                }))
        .isInstanceOf(ToolException.class)
        .hasMessage("It is damaged.");
    assertThat(ask("count", "")).isEqualTo(String.valueOf(before + 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"halt", "throw"})
  void aBreakdownCostsThatJobOnly(String how) throws IOException {
    assertThatThrownBy(() -> ask(how, "Dear Sir"))
        .isInstanceOf(PassingFault.class)
        .hasMessageNotContaining("Dear Sir");
    assertThat(ask("count", "")).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource({
    "hoard, ''",
    "shell, head -c 1G /dev/zero > file; sleep 100",
    "shell, (head -c 1G /dev/zero; sleep 100) | tail"
  })
  void heapFilesAndProgramsAllCountTowardsTheMemoryLimit(String verb, String object) {
    assertThatThrownBy(() -> ask(verb, object))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining("more than 256 MB of memory");
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "off"})
  void cancelKillsEveryProcessOfTheJob(String sandbox) {
    AtomicReference<ProcessHandle> sleeper = new AtomicReference<>();
    Monitor onceItSleeps =
        new Monitor() {
          @Override
          public boolean isCanceled() {
            ProcessHandle.current()
                .descendants()
                .filter(child -> child.info().commandLine().orElse("").endsWith("/sleep 987"))
                .forEach(sleeper::set);
            return sleeper.get() != null;
          }
        };
    try (Sandboxes sandboxes = Errands.sandboxes(Map.of(Conversion.SANDBOX, sandbox))) {
      assertThatThrownBy(() -> Errands.ask(sandboxes, "shell", "sleep 987", onceItSleeps))
          .isInstanceOf(CanceledException.class);
      await().until(() -> sleeper.get().info().command().isEmpty());
    }
  }

  @Test
  void aSandboxIsReplacedAfterItsShareOfJobs() throws IOException {
    try (Sandboxes sandboxes = Errands.sandboxes(Map.of("PDFWORKS_SANDBOX_JOBS", "2"))) {
      List<String> counts = new ArrayList<>();
      for (int job = 0; job < 3; job++) {
        counts.add(Errands.ask(sandboxes, "count", ""));
      }
      assertThat(counts).containsExactly("1", "2", "1");
    }
  }

  @Test
  void anIdleSandboxIsStopped() throws IOException {
    try (Sandboxes sandboxes = Errands.sandboxes(Map.of("PDFWORKS_SANDBOX_IDLE_TIME", "1ms"))) {
      List<ProcessHandle> others = ProcessHandle.current().children().toList();
      Errands.ask(sandboxes, "count", "");

      await().until(() -> ProcessHandle.current().children().allMatch(others::contains));
    }
  }

  private static String ask(String verb, String object) throws IOException {
    return Errands.ask(SANDBOXES, verb, object);
  }

  private static byte[] echo(byte[] file, String stage, Monitor monitor, long mostBytes)
      throws IOException {
    return SANDBOXES.use(
        Errands.class,
        monitor,
        channel -> {
          channel.send(new Errands.Errand("echo", stage));
          channel.sendFile(file);
          return channel.receiveFile(mostBytes);
        });
  }
}
