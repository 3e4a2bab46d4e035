package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs and answers that are not PDFs. */
class OtherFilesTest {
  private static final String ATTACHMENTS = "/v1/tools/attachments";

  private final Client client = TestServer.SHARED.newOwner();

  @ParameterizedTest
  @ValueSource(strings = {"<html><script>alert(1)</script>", ""})
  void anyFileCanBeAttachedAndComesBackAsADownload(String content) {
    Form add = Form.of(Pdfs.of("a")).file("page.html", content.getBytes(UTF_8));
    byte[] pdf = client.post(ATTACHMENTS, add).expect(200).bytes();

    Answer answer = client.post(ATTACHMENTS, Form.of(pdf).options("{'action':'extract'}"));

    assertThat(answer.expect(200).text()).isEqualTo(content);
    assertThat(answer.header("Content-Type")).isEqualTo("application/octet-stream");
    assertThat(answer.header("Content-Disposition")).startsWith("attachment").contains("page.html");
  }

  @Test
  void aStoredWebPageIsNeverAPageOfThisServer() {
    String document = client.upload("<html><script>alert(1)</script>".getBytes(UTF_8));
    String link = client.get("/v1/documents/" + document + "/download-url").field("url");

    Answer answer = client.withKey(null).get(link).expect(200);

    assertThat(answer.header("Content-Disposition")).startsWith("attachment");
    assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
    assertThat(answer.header("Content-Security-Policy"))
        .contains("sandbox")
        .doesNotContain("'self'");
  }

  @Test
  void aPictureBecomesAPageThatLooksLikeIt() {
    Form picture = new Form().file("dot.png", Drawn.png(Color.GREEN)).options("{'paper':'a5'}");
    byte[] pdf = client.post("/v1/tools/images-to-pdf", picture).expect(200).bytes();

    BufferedImage page = Drawn.image(client.post(Drawn.TO_IMAGES, Form.of(pdf)));

    assertThat(Drawn.colorAt(page, page.getWidth() / 2, page.getHeight() / 2))
        .isEqualTo(Color.GREEN);
  }
}
