package io.pdfworks.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.PackagedHost;
import java.util.List;
import org.apache.fontbox.afm.FontMetrics;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontTest {
  private final Typesetter typesetter = new Typesetter(new PackagedHost());

  @ParameterizedTest
  @CsvSource({
    "SANS, false, false, Helvetica",
    "SANS, true, true, Helvetica-BoldOblique",
    "SERIF, false, false, Times-Roman",
    "SERIF, true, false, Times-Bold",
    "SERIF, false, true, Times-Italic",
    "SERIF, true, true, Times-BoldItalic",
    "MONO, true, false, Courier-Bold"
  })
  void hasTheWidthsOfTheStandardFont(
      Font.Kind kind, boolean bold, boolean italic, String standard) {
    FontMetrics metrics = Standard14Fonts.getAFM(standard);
    for (String letter : "a b f m r w A G M W".split(" ", -1)) {
      assertThat(1000 * typesetter.width(letter, new Font(kind, bold, italic), "text"))
          .isCloseTo(metrics.getCharacterWidth(letter), within(1.01));
    }
  }

  @Test
  void measuringEmbedsNothingAndAgreesWithSetting() {
    String text = "AVATAR office مرحبا";
    double width = typesetter.width(text, Font.PLAIN, "text");
    typesetter.ink(text, Font.PLAIN, "text");

    assertThat(typesetter.fonts().size()).isZero();
    assertThat(typesetter.set(text, Font.PLAIN, "text").width()).isEqualTo(width);
  }

  @Test
  void aWrappedLineKeepsItsParagraphsDirection() {
    List<TextLine> lines =
        typesetter.wrap("שלום עולם Internationale\nHello", Font.PLAIN, 6.5, "text");

    assertThat(lines).extracting(TextLine::isRightToLeft).containsExactly(true, true, false);
  }

  @Test
  void theInkOfHandwritingReachesBeyondItsWidth() {
    Font hand = new Font(Font.Kind.SCRIPT, false, false);

    assertThat(typesetter.ink("j", hand, "text").left()).isNegative();
    assertThat(typesetter.ink(" ", hand, "text").isEmpty()).isTrue();
  }
}
