package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** A file just under the limit goes up, through a merge and down again, by way of S3. */
final class Gigabyte {
  private static final int PAGES = 1000;
  private static final int PAGE_BYTES = 1 << 20;

  private Gigabyte() {}

  static String run(Cluster cluster, Path home) throws Exception {
    Path file = write(home.resolve("large.pdf"));
    cluster.start("both");
    Client client = cluster.client(0, cluster.newKey("live"));
    long begun = System.nanoTime();

    String head =
        "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"large.pdf\"\r\n\r\n";
    var body =
        BodyPublishers.concat(
            BodyPublishers.ofString(head),
            BodyPublishers.ofFile(file),
            BodyPublishers.ofString("\r\n--b--\r\n"));
    String large =
        client
            .send("POST", "/v1/documents", body, "Content-Type", "multipart/form-data; boundary=b")
            .expect(201)
            .field("id");
    String job =
        client.order("merge", List.of(client.upload(Pdfs.of("a")), large), "{}").field("id");
    client.history(job);
    String link =
        client
            .get(
                "/v1/documents/"
                    + client.awaitState(job, "succeeded").field("outputDocumentId")
                    + "/download-url")
            .field("url");
    Path merged = home.resolve("merged.pdf");
    try (InputStream download = URI.create(link).toURL().openStream()) {
      Files.copy(download, merged);
    }
    long seconds = Duration.ofNanos(System.nanoTime() - begun).toSeconds();

    try (PDDocument result = Loader.loadPDF(merged.toFile())) {
      assertThat(result.getNumberOfPages()).isEqualTo(PAGES + 1);
      for (int page = 1; page <= PAGES; page++) {
        assertThat(Arrays.equals(result.getPage(page).getContents().readAllBytes(), content(page)))
            .isTrue();
      }
    }
    return "%d MB were uploaded, merged and downloaded in %d s on a heap of 512 MB, and every page is intact."
        .formatted(Files.size(merged) >> 20, seconds);
  }

  private static Path write(Path file) throws IOException {
    try (var document = new PDDocument(IOUtils.createTempFileOnlyStreamCache())) {
      for (int number = 1; number <= PAGES; number++) {
        var page = new PDPage();
        page.setContents(new PDStream(document, new ByteArrayInputStream(content(number))));
        document.addPage(page);
      }
      document.save(file.toFile(), CompressParameters.NO_COMPRESSION);
    }
    return file;
  }

  /** One long comment. */
  private static byte[] content(int page) {
    byte[] noise = new byte[PAGE_BYTES * 3 / 4];
    new Random(page).nextBytes(noise);
    return ("%" + Base64.getEncoder().encodeToString(noise) + "\n").getBytes(UTF_8);
  }
}
