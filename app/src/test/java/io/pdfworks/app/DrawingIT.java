package io.pdfworks.app;

import static io.pdfworks.app.Drawn.TO_IMAGES;
import static io.pdfworks.app.Drawn.colorAt;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Drawing in the packaged jar, where plug-ins lie in nested jars, and in a heap of 256 MB. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DrawingIT {
  private static final String MARKER = "FontMarker4d1e";

  private Path home;
  private PackagedServer server;
  private Client client;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    home = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
    server = new PackagedServer(home, Map.of("PDFWORKS_REDIS_URL", "off"));
    client = server.awaitClient();
  }

  @AfterAll
  void stop() throws InterruptedException {
    server.close();
  }

  @Test
  void scansAreDecodedAndFontsStoodInForWithoutATemporaryFileACacheOrALogLine() throws IOException {
    byte[] jbig2 =
        Drawn.pageWithImage(
            "/Filter/JBIG2Decode/BitsPerComponent 1/ColorSpace/DeviceGray", Drawn.BLACK_JBIG2);
    byte[] jpeg2000 = Drawn.pageWithImage("/Filter/JPXDecode", Drawn.BLUE_JPEG_2000);
    byte[] lettered =
        Drawn.page(
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/" + MARKER + ">>>>>>",
            "BT /F 200 Tf -10 0 Td (I) Tj ET");

    try (WatchService watcher = home.getFileSystem().newWatchService()) {
      WatchKey temporary = home.resolve("tmp").register(watcher, ENTRY_CREATE);

      assertThat(leftHalfOf(jbig2)).isEqualTo(Color.BLACK);
      assertThat(leftHalfOf(jpeg2000)).isEqualTo(Color.BLUE);
      assertThat(leftHalfOf(lettered)).isEqualTo(Color.BLACK);

      assertThat(temporary.pollEvents()).extracting(WatchEvent::context).isEmpty();
    }
    assertThat(home.resolve(".pdfbox.cache")).doesNotExist();
    assertThat(server.output()).doesNotContain(MARKER);
  }

  @Test
  void aPageTooLargeForTheHeapIsDrawnCoarser() {
    Answer answer = client.post(TO_IMAGES, Form.of(Drawn.page("/MediaBox[0 0 14400 14400]", "")));

    assertThat(Drawn.image(answer).getWidth()).isBetween(3000, 4100);
    assertThat(answer.header("PDFWorks-Warnings")).contains("resolution_lowered");
  }

  @Test
  void aJobThatExhaustsTheHeapFailsAndTheServerGoesOn() throws IOException {
    var deflated = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(deflated)) {
      byte[] megabyte = new byte[1 << 20];
      for (int i = 0; i < 300; i++) {
        out.write(megabyte);
      }
    }
    String entries =
        "/Width 10000/Height 10000/BitsPerComponent 8/ColorSpace/DeviceRGB/Filter/FlateDecode";
    String document = client.upload(Drawn.pageWithImage(entries, deflated.toByteArray()));

    String id = client.order("pdf-to-images", List.of(document), "{}").expect(202).field("id");

    assertThat(client.awaitState(id, "failed").json().at("/error/code").asString())
        .isEqualTo("limit_exceeded");
    client.awaitState(client.rotate(client.upload(Pdfs.of("a"))), "succeeded");
  }

  private Color leftHalfOf(byte[] pdf) {
    return colorAt(Drawn.image(client.post(TO_IMAGES, Form.of(pdf).options("{'dpi':72}"))), 18, 25);
  }
}
