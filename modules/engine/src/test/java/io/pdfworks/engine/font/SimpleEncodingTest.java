package io.pdfworks.engine.font;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimpleEncodingTest {
  @ParameterizedTest
  @CsvSource({
    "MacRomanEncoding, 178, ≤",
    "MacRomanEncoding, 189, Ω",
    "MacRomanEncoding, 198, ∆",
    "MacRomanEncoding, 222, ﬁ",
    "WinAnsiEncoding, 128, €",
    "WinAnsiEncoding, 159, Ÿ"
  })
  void aCodeLeadsToItsCharacter(String encoding, int code, char character) {
    COSDictionary font = new COSDictionary();
    font.setName(COSName.ENCODING, encoding);

    assertThat(new SimpleEncoding(font).names(code))
        .flatMap(SimpleEncoding::characters)
        .contains((int) character);
  }
}
