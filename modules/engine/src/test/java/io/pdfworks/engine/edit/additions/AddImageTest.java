package io.pdfworks.engine.edit.additions;

import static io.pdfworks.engine.edit.additions.Samples.boxed;
import static io.pdfworks.engine.edit.additions.Samples.edit;
import static io.pdfworks.engine.edit.additions.Samples.halfRed;
import static io.pdfworks.engine.edit.additions.Samples.image;
import static io.pdfworks.engine.edit.additions.Samples.refusal;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.tools.stamps.Ink;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddImageTest {
  @ParameterizedTest
  @CsvSource({
    "0, 40, 30, 80, 70",
    "90, 30, 40, 50, 120",
    "180, 80, 30, 120, 70",
    "270, 30, 80, 50, 160"
  })
  void fillsItsBoxUprightAsThePageIsDisplayed(
      int rotation, double left, double top, double right, double bottom) throws IOException {
    Pdf pdf = Ink.emptyPages(1).page(1, "/Rotate " + rotation);

    Ink ink = Ink.on(edit(pdf, boxed("add-image", image(halfRed("png")))), 1);

    assertThat(new double[] {ink.left(), ink.top(), ink.right(), ink.bottom()})
        .containsExactly(new double[] {left, top, right, bottom}, within(1.0));
  }

  @Test
  void thePageShowsThroughWhatIsClearOrFaded() throws IOException {
    Pdf blue = Ink.emptyPages(1).content(1, "0 0 1 rg 0 0 200 100 re f");

    BufferedImage page =
        Ink.picture(edit(blue, boxed("add-image", image(halfRed("png")) + ",'opacity':0.5")), 1);

    assertThat(page.getRGB(200, 100)).isEqualTo(0xff0000ff);
    assertThat(page.getRGB(120, 100) & 0xff).isBetween(120, 135);
    assertThat((page.getRGB(120, 100) >> 16) & 0xff).isBetween(120, 135);
  }

  @Test
  void aPhotoIsTurnedAsItsExifSaysAndLosesThatData() throws IOException {
    String upsideDown = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\3\0\0\0\0\0\0GPS of home";
    String jpeg = new String(halfRed("jpeg"), ISO_8859_1);
    String photo =
        jpeg.substring(0, 2)
            + "\377\341\0"
            + (char) (upsideDown.length() + 2)
            + upsideDown
            + jpeg.substring(2);

    Answer answer = edit(Ink.emptyPages(1), boxed("add-image", image(Pdf.bytes(photo))));

    assertThat(Ink.on(answer, 1).left()).isCloseTo(80, within(3.0));
    assertThat(answer.everything()).doesNotContain("Exif", "GPS");
  }

  @Test
  void aPictureIsInTheFileOnceHoweverOftenItIsUsed() throws IOException {
    String picture = image(halfRed("jpeg"));

    Answer answer =
        edit(
            Ink.emptyPages(3),
            boxed("add-image", picture),
            boxed("initials", picture + ",'pages':'all'"));

    assertThat(Ink.on(answer, 3).pixels()).isPositive();
    assertThat(new String(answer.bytes, ISO_8859_1)).containsOnlyOnce("/DCTDecode");
  }

  @Test
  void base64MayHaveLineBreaksAndTheAlphabetForUrls() throws IOException {
    String digits = Base64.getUrlEncoder().withoutPadding().encodeToString(halfRed("jpeg"));
    String url = "data:;base64," + digits.replaceAll(".{76}", "$0\\\\r\\\\n");

    assertThat(
            Ink.on(edit(Ink.emptyPages(1), boxed("add-image", "'image':'" + url + "'")), 1)
                .pixels())
        .isPositive();
  }

  @Test
  void whatIsNoWholePictureIsRefusedByName() throws IOException {
    byte[] png = halfRed("png");
    for (String member :
        List.of(
            "'image':'logo.png'",
            "'image':'data:image/png;base64,@@@@'",
            image(new byte[0]),
            image(Pdf.of("", 1).bytes()),
            image(Arrays.copyOf(png, png.length - 30)))) {
      ToolException refusal = refusal(boxed("add-image", member));

      assertThat(refusal.param()).isEqualTo("edits[0].image");
      assertThat(refusal.code()).isEqualTo(ToolException.Code.INVALID_OPTION);
    }
  }
}
