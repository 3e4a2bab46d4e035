package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

/** Edits hold pictures, so the tools that take them may have 20 MB of options and not just one. */
class LargeOptionsTest {
  private static final int RED = 0xffff0000;
  private static final byte[] PDF = Pdfs.of("a");

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  @Test
  void oneCallTakesALargePictureAndSoDoesAPipeline() throws IOException {
    String edits = addingPictures(1);
    String steps = "{'steps':[{'tool':'repair'},{'tool':'edit','options':" + edits + "}]}";

    assertThat(edits.length()).isGreaterThan(2 << 20);
    assertShowsPicture(client.post("/v1/tools/edit", Form.of(PDF).options(edits)));
    assertShowsPicture(client.post("/v1/tools/pipeline", Form.of(PDF).options(steps)));
  }

  @Test
  void aJobKeepsOptionsOfNearlyTheLimitUntilItEnds() throws Exception {
    String edits = addingPictures(7);
    String job;
    try (var _ = server.pauseWorkers()) {
      job = client.order("edit", List.of(client.upload(PDF)), edits).expect(202).field("id");
      assertThat(storedOptionsOf(job)).isBetween(18L << 20, 20L << 20);
    }

    assertShowsPicture(
        client.content(client.awaitState(job, "succeeded").field("outputDocumentId")));
    assertThat(storedOptionsOf(job)).isZero();
  }

  @Test
  void pastItsOwnLimitEachToolIsRefused() {
    Form endless = Form.of(PDF).options(" ".repeat((20 << 20) + 1));
    String wordy = "{'password':'" + "x".repeat(2 << 20) + "'}";

    assertThat(client.post("/v1/tools/edit", endless).expectError(422, "limit_exceeded").toString())
        .contains("PDFWORKS_MAX_EDITS_SIZE");
    Answer job = client.order("repair", List.of(client.upload(PDF)), wordy);
    assertThat(job.expectError(422, "limit_exceeded").toString()).contains("1 MB");
  }

  private long storedOptionsOf(String job) {
    return server
        .sql("select coalesce(sum(length(options)), 0) from job_options where job_id = ?", job)
        .query(Long.class)
        .single();
  }

  /** Each is a bitmap, which is not compressed, of nearly the test server's limit for a file. */
  private static String addingPictures(int count) throws IOException {
    int side = 830;
    var picture = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR);
    for (int pixel = 0; pixel < side * side; pixel++) {
      picture.setRGB(pixel % side, pixel / side, RED);
    }
    var file = new ByteArrayOutputStream();
    ImageIO.write(picture, "bmp", file);
    String edit =
        "{'type':'add-image','page':1,'x':0,'y':0,'width':99,'height':99,'image':'data:image/bmp;base64,%s'}"
            .formatted(Base64.getEncoder().encodeToString(file.toByteArray()));
    return "{'edits':[" + String.join(",", Collections.nCopies(count, edit)) + "]}";
  }

  private static void assertShowsPicture(Answer answer) throws IOException {
    try (PDDocument result = Loader.loadPDF(answer.expect(200).bytes())) {
      BufferedImage page = new PDFRenderer(result).renderImage(0);
      assertThat(page.getRGB(50, page.getHeight() - 50)).isEqualTo(RED);
    }
  }
}
