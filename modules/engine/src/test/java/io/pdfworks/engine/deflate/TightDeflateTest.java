package io.pdfworks.engine.deflate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.cos.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TightDeflateTest {
  @Property(seed = "1", tries = 150)
  void zlibReadsBackWhatItWrites(@ForAll long seed) throws IOException {
    byte[] data = patchwork(new Random(seed), seed % 25 == 0 ? 600_000 : 5000);

    assertThat(inflated(TightDeflate.compress(new Bytes(data)))).isEqualTo(data);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 258, 259, 32_768, 262_144, 262_145})
  void runsOfAnyLengthSurvive(int length) throws IOException {
    assertThat(inflated(TightDeflate.compress(new Bytes(new byte[length]))))
        .isEqualTo(new byte[length]);
  }

  @Test
  void symbolsOfVeryUnequalFrequencyStayWithinTheLongestWord() throws IOException {
    Random random = new Random(1);
    byte[] data = new byte[250_000];
    for (int at = 0; at < data.length; at++) {
      data[at] = (byte) (Integer.numberOfTrailingZeros(random.nextInt()) * 8 + random.nextInt(8));
    }

    assertThat(inflated(TightDeflate.compress(new Bytes(data)))).isEqualTo(data);
  }

  @Test
  void pageContentComesOutSmallerThanWithZlibAtItsBest() throws IOException {
    Random random = new Random(1);
    StringBuilder content = new StringBuilder();
    for (int line = 0; line < 2000; line++) {
      content.append(
          "BT /F"
              + random.nextInt(3)
              + " 10 Tf "
              + random.nextInt(600)
              + " "
              + line / 3
              + " Td (word) Tj ET\n");
    }
    byte[] data = content.toString().getBytes(ISO_8859_1);
    ByteArrayOutputStream zlib = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(zlib, new Deflater(9))) {
      out.write(data);
    }

    assertThat(TightDeflate.compress(new Bytes(data)).size()).isLessThan(zlib.size() * 97 / 100);
  }

  @Test
  void noiseHardlyGrows() {
    byte[] noise = new byte[200_000];
    new Random(1).nextBytes(noise);

    assertThat(TightDeflate.compress(new Bytes(noise)).size()).isLessThan(noise.length + 50);
  }

  /** Noise over alphabets of many sizes, and copies of what came before. */
  private static byte[] patchwork(Random random, int longest) {
    byte[] data = new byte[random.nextInt(longest)];
    for (int at = 0; at < data.length; ) {
      int distance = at == 0 || random.nextBoolean() ? 0 : 1 + random.nextInt(Math.min(at, 40_000));
      int alphabet = 1 << random.nextInt(9);
      for (int end = Math.min(data.length, at + 1 + random.nextInt(600)); at < end; at++) {
        data[at] = distance > 0 ? data[at - distance] : (byte) random.nextInt(alphabet);
      }
    }
    return data;
  }

  private static byte[] inflated(Bytes data) throws IOException {
    return new InflaterInputStream(new ByteArrayInputStream(data.toArray())).readAllBytes();
  }
}
