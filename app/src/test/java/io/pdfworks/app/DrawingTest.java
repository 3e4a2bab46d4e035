package io.pdfworks.app;

import static io.pdfworks.app.Drawn.TO_IMAGES;
import static io.pdfworks.app.Drawn.colorAt;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The server's renderer, through {@code pdf-to-images}. */
class DrawingTest {
  private static final String WARNINGS = "PDFWorks-Warnings";

  private final TestServer server = TestServer.SHARED;
  private final Client client = server.newOwner();

  @Test
  void aPageIsDrawnCroppedAndTurnedAndNothingIsKept() {
    List<String> before = server.blobs();
    byte[] pdf = Drawn.page("/CropBox[20 0 100 50]/Rotate 90", "1 0 0 rg 20 0 10 10 re f");

    Answer answer = client.post(TO_IMAGES, Form.of(pdf).options("{'dpi':100}"));

    BufferedImage image = Drawn.image(answer);
    assertThat(answer.header("Content-Type")).isEqualTo("image/png");
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(69, 111);
    assertThat(colorAt(image, 5, 5)).isEqualTo(Color.RED);
    assertThat(colorAt(image, 20, 5)).isEqualTo(Color.WHITE);
    assertThat(colorAt(image, 68, 110)).isEqualTo(Color.WHITE);
    assertThat(before).containsAll(server.blobs());
  }

  @Test
  void aLockedFileIsDrawnWithItsPassword() {
    Form form = Form.of(Pdfs.locked("secret", "a")).options("{'password':'secret','dpi':10}");

    Answer answer = client.post(TO_IMAGES, form);

    assertThat(Drawn.image(answer).getWidth()).isEqualTo(85);
    assertThat(answer.header(WARNINGS)).isEmpty();
  }

  @Test
  void aLowerQualityGivesASmallerJpeg() {
    byte[] pdf = lettered("/Subtype/Type1/BaseFont/Helvetica", "(Quality)");

    Answer coarse = client.post(TO_IMAGES, Form.of(pdf).options("{'format':'jpeg','quality':10}"));
    Answer fine = client.post(TO_IMAGES, Form.of(pdf).options("{'format':'jpeg','quality':95}"));

    assertThat(coarse.expect(200).header("Content-Type")).isEqualTo("image/jpeg");
    assertThat(coarse.bytes().length).isLessThan(fine.expect(200).bytes().length / 2);
  }

  @Test
  void anImageThatCannotBeDecodedIsLeftOutWithAWarningAndTheRestIsDrawn() {
    byte[] pdf = Drawn.pageWithImage("/Filter/JPXDecode", new byte[40]);

    Answer answer = client.post(TO_IMAGES, Form.of(pdf).options("{'dpi':72}"));

    assertThat(colorAt(Drawn.image(answer), 75, 25)).isEqualTo(Color.RED);
    assertThat(answer.header(WARNINGS)).contains("images_skipped");
  }

  @Test
  void eachFontThatIsNotEmbeddedHasAStandInOfItsOwnKind() {
    List<String> looks =
        Stream.of(
                "Helvetica",
                "Helvetica-Bold",
                "Times-Roman",
                "Times-Italic",
                "Courier",
                "Symbol",
                "ZapfDingbats")
            .map(name -> inkOf(lettered("/Subtype/Type1/BaseFont/" + name, "(a)")))
            .toList();

    assertThat(looks).doesNotHaveDuplicates().allMatch(ink -> ink.contains("#"));
  }

  @Test
  void japaneseThatIsNotEmbeddedIsDrawnAsCharactersAndNotAsBoxes() {
    String font =
        "/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-H/DescendantFonts[<<"
            + "/Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3"
            + "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]";

    assertThat(inkOf(lettered(font, "<65E5>")))
        .contains("#")
        .isNotEqualTo(inkOf(lettered(font, "<672C>")));
  }

  @Test
  void aCancelStopsAPageInTheMiddle() throws Exception {
    // Nine forms, each of which draws the next ten times: a thousand million rectangles.
    String[] forms =
        IntStream.rangeClosed(5, 14)
            .mapToObj(number ->
                Drawn.stream(
                    "/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</F %d 0 R>>>>"
                        .formatted(number + 1),
                    (number < 14 ? "/F Do ".repeat(10) : "0 0 9 9 re f").getBytes(UTF_8)))
            .toArray(String[]::new);
    String document =
        client.upload(Drawn.page("/Resources<</XObject<</F 5 0 R>>>>", "/F Do", forms));
    String id = client.order("pdf-to-images", List.of(document), "{}").expect(202).field("id");
    await().atMost(Client.PATIENCE).until(DrawingTest::aWorkerIsPainting);

    client.call("POST", "/v1/jobs/" + id + "/cancel").expect(200);

    await().atMost(Client.PATIENCE).until(() -> !aWorkerIsPainting());
    assertThat(client.history(id)).containsExactly("queued", "started", "canceled");
  }

  private static boolean aWorkerIsPainting() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Stream::of)
        .anyMatch(frame -> frame.getClassName().contains("PagePainter"));
  }

  private static byte[] lettered(String font, String string) {
    return Drawn.page(
        "/Resources<</Font<</F<</Type/Font" + font + ">>>>>>",
        "BT /F 30 Tf 5 15 Td " + string + " Tj ET");
  }

  private String inkOf(byte[] pdf) {
    BufferedImage image = Drawn.image(client.post(TO_IMAGES, Form.of(pdf).options("{'dpi':72}")));
    return IntStream.of(image.getRGB(0, 0, 50, 50, null, 0, 50))
        .mapToObj(pixel -> new Color(pixel).getGreen() < 128 ? "#" : ".")
        .collect(Collectors.joining());
  }
}
