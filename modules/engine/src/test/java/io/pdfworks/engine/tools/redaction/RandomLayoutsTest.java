package io.pdfworks.engine.tools.redaction;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Pdf;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RandomLayoutsTest {
  @Property(seed = "4", tries = 120, shrinking = ShrinkingMode.OFF)
  void theSecretIsGoneAndTheRestHasNotMoved(@ForAll long seed) throws IOException {
    Pdf pdf = new RandomLayout(seed).build();

    List<Seen.Letter> after = Seen.in(Samples.redact(Samples.SECRET, pdf)).letters;

    List<Seen.Letter> rest = withoutSecret(new Seen(pdf.bytes(), 1).letters);
    assertThat(after)
        .map(Seen.Letter::text)
        .isEqualTo(rest.stream().map(Seen.Letter::text).toList());
    for (int at = 0; at < rest.size(); at++) {
      assertThat(
              Math.hypot(
                  after.get(at).x() - rest.get(at).x(), after.get(at).y() - rest.get(at).y()))
          .isLessThan(0.5);
    }
  }

  private static List<Seen.Letter> withoutSecret(List<Seen.Letter> letters) {
    String text = letters.stream().map(Seen.Letter::text).collect(Collectors.joining());
    assertThat(text).contains(RandomLayout.SECRET);
    String blanked = text.replace(RandomLayout.SECRET, "#".repeat(RandomLayout.SECRET.length()));
    return IntStream.range(0, letters.size())
        .filter(at -> blanked.charAt(at) != '#')
        .mapToObj(letters::get)
        .toList();
  }
}
