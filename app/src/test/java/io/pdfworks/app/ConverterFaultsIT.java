package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/**
 * The packaged jar, whose real LibreOffice is killed, frozen and flooded in the middle of a job.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConverterFaultsIT {
  private static final String MARKER = "Quillfeather7c2e";
  private static final byte[] LETTER = ("{\\rtf1 " + MARKER + "}").getBytes(UTF_8);

  private PackagedServer server;
  private Client client;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
    server = new PackagedServer(folder, Map.of("PDFWORKS_REDIS_URL", "off"));
    client = server.awaitClient();
    theNextJobWorks();
  }

  @AfterEach
  void theNextJobWorks() throws IOException {
    client.post("/v1/tools/office-to-pdf", Form.of(LETTER)).expect(200);
    assertThat(server.filesHolding(MARKER)).isEmpty();
  }

  @AfterAll
  void stop() throws InterruptedException {
    List<ProcessHandle> children = server.handle().descendants().toList();
    server.close();
    await()
        .atMost(Client.PATIENCE)
        .until(() -> children.stream().allMatch(ConverterFaultsIT::isGone));
  }

  @Test
  void aJobWhoseConverterIsKilledIsTriedAgain() throws Exception {
    ProcessHandle office = frozenOffice();
    String job = startedJob();

    office.destroyForcibly();

    assertThat(client.history(job))
        .containsExactly("queued", "started", "retried", "started", "succeeded");
  }

  @Test
  void aJobWhoseConverterHangsExpiresAndTheConverterIsEnded() throws Exception {
    ProcessHandle office = frozenOffice();
    String job = startedJob();

    server
        .database()
        .sql("update jobs set expires_at = started_at where state = 'running'")
        .update();

    assertThat(client.awaitState(job, "expired").text()).contains("time");
    await().atMost(Client.PATIENCE).until(() -> isGone(office));
  }

  @Test
  void cancelEndsAConverterThatHangs() throws Exception {
    ProcessHandle office = frozenOffice();
    String job = startedJob();

    client.call("POST", "/v1/jobs/" + job + "/cancel").expect(200);

    client.awaitState(job, "canceled");
    await().atMost(Client.PATIENCE).until(() -> isGone(office));
  }

  @Test
  void aZipThatExpandsWithoutEndIsRefusedByEveryToolThatTakesOne() throws IOException {
    Form bomb = new Form().file("bomb.docx", bomb());

    for (String tool : List.of("office-to-pdf", "html-to-pdf", "to-markdown")) {
      assertThat(
              client.post("/v1/tools/" + tool, bomb).expectError(422, "limit_exceeded").toString())
          .contains("when it is unpacked");
    }
  }

  /** Frozen before the job comes, so that the job cannot be over before the test acts. */
  private ProcessHandle frozenOffice() throws Exception {
    ProcessHandle office =
        server
            .handle()
            .descendants()
            .filter(one -> one.info().command().orElse("").endsWith("soffice.bin"))
            .findFirst()
            .orElseThrow();
    assertThat(new ProcessBuilder("sh", "-c", "kill -STOP " + office.pid()).start().waitFor())
        .isZero();
    return office;
  }

  /** Returns once its file lies in the sandbox. */
  private String startedJob() {
    String job =
        client.order("office-to-pdf", List.of(client.upload(LETTER)), "{}").expect(202).field("id");
    await()
        .atMost(Client.PATIENCE)
        .until(() ->
            server
                .handle()
                .descendants()
                .anyMatch(one -> Files.exists(Path.of("/proc/" + one.pid() + "/root/tmp/job/in"))));
    return job;
  }

  /** Where nothing reaps orphans, a process that has ended is still listed. */
  private static boolean isGone(ProcessHandle process) {
    return !process.isAlive() || process.info().command().isEmpty();
  }

  private static byte[] bomb() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry("word/document.xml"));
      byte[] megabyte = new byte[1 << 20];
      for (int written = 0; written < 600; written++) {
        zip.write(megabyte);
      }
    }
    return out.toByteArray();
  }
}
