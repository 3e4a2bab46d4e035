package io.pdfworks.engine.text.unicode;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.PackagedHost;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BidiTest {
  private static final Characters CHARACTERS = new Characters(new PackagedHost());
  private static final String LETTERS_AND_NUMBERS = "a\u05d0\u06271\u0661+#, !";

  @Test
  void ordersLettersNumbersAndBracketsAsIcuDoes() {
    assertAgreesWithIcu(LETTERS_AND_NUMBERS + "()[]");
  }

  @Test
  void ordersMarksEmbeddingsOverridesAndIsolatesAsIcuDoes() {
    assertAgreesWithIcu(
        LETTERS_AND_NUMBERS
            + "\u0300\u00ad\t\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069");
  }

  @Test
  void embeddingsStopAtTheDeepestLevel() {
    int[] text = ("\u202b".repeat(100) + "\u05d0").codePoints().toArray();

    assertThat(new Bidi(text, CHARACTERS).level(100)).isEqualTo(125);
  }

  private static void assertAgreesWithIcu(String alphabet) {
    Random random = new Random(9);
    for (int round = 0; round < 5000; round++) {
      int[] text =
          random.ints(1 + random.nextInt(12), 0, alphabet.length()).map(alphabet::charAt).toArray();
      var icu =
          new com.ibm.icu.text.Bidi(
              new String(text, 0, text.length),
              com.ibm.icu.text.Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
      IntPredicate isVisible = at -> !CHARACTERS.isIgnorable(text[at]);
      List<Integer> order = new ArrayList<>(IntStream.range(0, text.length).boxed().toList());

      Bidi.reorder(order, new Bidi(text, CHARACTERS)::level);

      assertThat(order.stream().filter(isVisible::test).toList())
          .as(Arrays.toString(text))
          .isEqualTo(Arrays.stream(icu.getVisualMap()).filter(isVisible).boxed().toList());
    }
  }
}
