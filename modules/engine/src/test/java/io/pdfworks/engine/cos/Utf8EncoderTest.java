package io.pdfworks.engine.cos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Utf8EncoderTest {
  @Test
  void encodesEveryCharacterAsTheJdkDoes() {
    StringBuilder all = new StringBuilder();
    IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
        .filter(c -> c < Character.MIN_SURROGATE || c > Character.MAX_SURROGATE)
        .forEach(all::appendCodePoint);
    assertThat(Arrays.mismatch(Utf8Encoder.of(all.toString()), all.toString().getBytes(UTF_8)))
        .isEqualTo(-1);
  }

  @Test
  void replacesHalfOfASurrogatePair() {
    assertThat(new String(Utf8Encoder.of("a\ud835b\udc5c"), UTF_8)).isEqualTo("a\ufffdb\ufffd");
  }
}
