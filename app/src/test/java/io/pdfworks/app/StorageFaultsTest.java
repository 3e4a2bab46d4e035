package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.platform.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageFaultsTest {
  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  /** The disk is a real one of 1 MB, mounted in a namespace of its own. */
  @Test
  void aFullDiskIsNamedAndLeavesNothingHalfWritten(@TempDir Path mount) throws Exception {
    Process holder =
        new ProcessBuilder(
                "bwrap",
                "--unshare-user",
                "--bind",
                "/",
                "/",
                "--size",
                "1048576",
                "--tmpfs",
                mount.toString(),
                "sh",
                "-c",
                "echo $$; exec cat")
            .start();
    Path small = Path.of("/proc", holder.inputReader().readLine(), "root" + mount);
    Path aside = Files.move(server.blobFolder(), server.blobFolder().resolveSibling("blobs-aside"));
    try {
      Files.createSymbolicLink(server.blobFolder(), small);
      byte[] file = Pdfs.of(HexFormat.of().formatHex(Secrets.randomBytes(350_000)));
      String document = client.upload(file);

      Answer upload = client.post("/v1/documents", Form.of(file));
      Answer job = client.awaitState(client.rotate(document), "failed");

      upload.expectError(503, "unavailable");
      assertThat(List.of(upload.text(), job.text()))
          .allMatch(text -> text.contains("disk is full"));
      assertThat(server.blobs()).containsExactly(server.blobOf(document).getFileName().toString());
      assertThat(client.content(document).expect(200).bytes()).isEqualTo(file);
    } finally {
      Files.deleteIfExists(server.blobFolder());
      Files.move(aside, server.blobFolder());
      holder.getOutputStream().close();
    }
  }

  /** The engine mends what it cannot read, and must not take this for such damage. */
  @Test
  void aChangedByteAnywhereIsAnErrorAndNeverAResult() throws IOException {
    byte[] file = Pdfs.of("a".repeat(50_000), "b".repeat(50_000));
    List<String> jobs = new ArrayList<>();
    for (int position : List.of(20, 40_000, 70_000, file.length)) {
      String document = client.upload(file);
      byte[] stored = Files.readAllBytes(server.blobOf(document));
      stored[position] ^= 1;
      Files.write(server.blobOf(document), stored);
      for (String tool : List.of("repair", "compress", "pdf-to-text", "pdf-to-images")) {
        jobs.add(client.order(tool, List.of(document), "{}").expect(202).field("id"));
      }
      assertThatThrownBy(() -> client.content(document).expect(200));
    }

    assertThat(jobs)
        .allSatisfy(id ->
            assertThat(client.awaitState(id, "failed").json().at("/error/code").asString())
                .isEqualTo("unavailable"));
  }
}
