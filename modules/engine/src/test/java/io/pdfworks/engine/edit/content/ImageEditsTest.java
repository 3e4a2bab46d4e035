package io.pdfworks.engine.edit.content;

import static io.pdfworks.engine.edit.content.Shown.edit;
import static io.pdfworks.engine.edit.content.Shown.listed;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ImageEditsTest {
  private static final int RED = 0xff0000;
  private static final int BLUE = 0x0000ff;
  private static final int GREEN = 0x00ff00;
  private static final int PAPER = 0xffffff;
  private static final String PIXELS = "FF0000FF00000000FF0000FF>";
  private static final String DRAWN = "q 100 0 0 50 50 300 cm /Im Do Q ";
  private static final String MOVE =
      "{'type': 'move-image', 'page': 1, 'id': 1, 'box': {'x': 200, 'y': 100, 'width': 160, 'height': 80}}";

  @Test
  void movesOneDrawingAndLeavesTheOther() throws IOException {
    Shown after = new Shown(edit(page(DRAWN + "q 100 0 0 50 50 200 cm /Im Do Q"), MOVE));

    assertThat(after.colorAt(60, 320)).isEqualTo(PAPER);
    assertThat(after.colorAt(60, 220)).isEqualTo(RED);
    assertThat(after.colorAt(210, 140)).isEqualTo(RED);
    assertThat(after.colorAt(350, 140)).isEqualTo(BLUE);
  }

  @Test
  void aCroppedImageTakesItsCropAlongAndStaysUnderWhatIsDrawnLater() throws IOException {
    Pdf file = page("q 50 300 30 50 re W n " + DRAWN + "Q 0 1 0 rg 270 130 20 20 re f");
    assertThat(listed(file, "images").get(0).asObject().getInt("width", 0)).isEqualTo(30);

    Shown after = new Shown(edit(file, MOVE));

    assertThat(after.colorAt(350, 140)).isEqualTo(RED);
    assertThat(after.colorAt(380, 140)).isEqualTo(PAPER);
    assertThat(after.colorAt(280, 140)).isEqualTo(GREEN);
  }

  @Test
  void anImageLeavesAClipThatIsNeverLifted() throws IOException {
    Shown after = new Shown(edit(page("50 300 100 50 re W n " + DRAWN), MOVE));

    assertThat(after.colorAt(210, 140)).isEqualTo(RED);
  }

  @Test
  void movesAnInlineImage() throws IOException {
    Shown after =
        new Shown(
            edit(
                page(
                    "q 100 0 0 50 50 300 cm BI /W 4 /H 1 /BPC 8 /CS /RGB /F /AHx ID "
                        + PIXELS
                        + " EI Q"),
                MOVE));

    assertThat(after.colorAt(60, 320)).isEqualTo(PAPER);
    assertThat(after.colorAt(350, 140)).isEqualTo(BLUE);
  }

  @Test
  void aDeletedImageLeavesTheFile() throws IOException {
    Answer answer = edit(page(DRAWN), "{'type': 'delete-image', 'page': 1, 'id': 1}");

    assertThat(new Shown(answer).colorAt(60, 320)).isEqualTo(PAPER);
    assertThat(answer.everything()).doesNotContain(PIXELS);
  }

  @Test
  void aReplacementIsFittedIntoTheOldPlace() throws IOException {
    BufferedImage square = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    square.setRGB(0, 0, GREEN);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(square, "png", png);
    String url = "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());

    Answer answer =
        edit(page(DRAWN), "{'type': 'replace-image', 'page': 1, 'id': 1, 'image': '" + url + "'}");
    Shown after = new Shown(answer);

    assertThat(after.colorAt(100, 325)).isEqualTo(GREEN);
    assertThat(after.colorAt(70, 325)).isEqualTo(PAPER);
    assertThat(answer.everything()).doesNotContain(PIXELS);
  }

  private static Pdf page(String content) {
    return Shown.page(content).page(1, "/Resources<</XObject<</Im 1000 0 R>>>>").stream(
        1000,
        "/Subtype/Image/Width 4/Height 1/BitsPerComponent 8/ColorSpace/DeviceRGB/Filter/ASCIIHexDecode",
        PIXELS);
  }
}
