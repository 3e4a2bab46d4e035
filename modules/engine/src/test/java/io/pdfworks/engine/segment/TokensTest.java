package io.pdfworks.engine.segment;

import static org.assertj.core.api.Assertions.assertThat;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import io.pdfworks.engine.PackagedHost;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TokensTest {
  private static final List<String> BITS =
      List.of(
          "the",
          " harbour",
          "'s",
          "'LL",
          "'",
          " ",
          "  ",
          "\n",
          "\r\n",
          "\t",
          "1234567",
          "½",
          ".",
          "...",
          " (",
          "Größe",
          "日本語の",
          "한국어",
          "العربية",
          "हिन्दी",
          "😀",
          "\u00a0",
          "aaaaaaaaaaaaaaaaa",
          "|---|",
          "_",
          "<|endoftext|>");

  @Test
  void theyAreCountedAsJtokkitCountsThem() {
    Encoding reference = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.CL100K_BASE);
    Tokens tokens = new Tokens(new PackagedHost());
    Random random = new Random(1);
    for (int round = 0; round < 5000; round++) {
      String text =
          random
              .ints(1 + random.nextInt(12), 0, BITS.size())
              .mapToObj(BITS::get)
              .collect(Collectors.joining());

      assertThat(tokens.countIn(text)).as(text).isEqualTo(reference.countTokensOrdinary(text));
    }
  }
}
