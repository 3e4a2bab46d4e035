package io.pdfworks.engine.image.pdf;

import static io.pdfworks.engine.image.Rasters.assertUnreadable;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static io.pdfworks.engine.image.pdf.ImageObjects.image;
import static io.pdfworks.engine.image.pdf.ImageObjects.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.UnreadableImageException.Reason;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.common.function.PDFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FunctionsTest {
  @Test
  void anExponentialFunctionBlendsTwoColours() {
    assertThat(spot("<</FunctionType 2/Domain[0 1]/N 2/C0[1 1 1]/C1[0 0.2 1]>>", "00 80 ff"))
        .containsExactly(255, 255, 255, 191, 204, 255, 0, 51, 255);
  }

  @Test
  void aStitchedFunctionGivesEachPieceItsStretch() {
    String ramp = "<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0]/C1[1 0 0]>>";

    assertThat(
            spot(
                "<</FunctionType 3/Domain[0 1]/Bounds[0.2]/Encode[0 1 1 0]/Functions["
                    + ramp
                    + ramp
                    + "]>>",
                "11 cc"))
        .containsExactly(85, 0, 0, 64, 0, 0);
  }

  @Test
  void aSampledFunctionInterpolatesBetweenInks() {
    COSStream table =
        stream(
            "/FunctionType 0/Domain[0 1 0 1]/Range[0 1 0 1 0 1]/Size[2 2]/BitsPerSample 4",
            "000 f00 0f0 ff0");

    assertThat(
            samplesOf(
                image(3, "/ColorSpace[/DeviceN[/A/B]/DeviceRGB/0]", "ff00 20c0 ffff", table)
                    .display(1)))
        .containsExactly(255, 0, 0, 32, 192, 0, 255, 255, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "add",
        "sub neg",
        "mul abs",
        "div",
        "exp",
        "atan",
        "neg atan",
        "pop 500 mul sin",
        "pop 500 mul cos",
        "ln exch log add",
        "sqrt exch pop",
        "7 mul ceiling exch 7 mul floor sub",
        "5 mul round exch -9 mul truncate add",
        "pop 99 mul cvi dup 7 mod exch 7 idiv add",
        "pop pop 12 10 and 1 or 3 xor 2 bitshift",
        "2 copy gt {exch} if pop",
        "lt {1} {2} ifelse",
        "2 copy ge {pop 0.5 le not {3} {4} ifelse} {add} ifelse",
        "1 index 3 -1 roll 3 1 roll sub sub",
        "eq true or false ne {1.5e1} {2} ifelse % a remark\n"
      })
  void aCalculationAgreesWithPdfBox(String program) throws IOException {
    COSStream function = calculation(program);
    for (float[] inputs : new float[][] {{0.25f, 0.75f}, {0.875f, 0.125f}}) {
      double[] result = new double[1];

      new Functions(Rasters.BUDGET)
          .read(function, 2, 1)
          .apply(new double[] {inputs[0], inputs[1]}, result);

      assertThat(result[0])
          .isCloseTo(PDFunction.create(readable(function, program)).eval(inputs)[0], within(1e-4));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pop pop pop", "5 index", "9 1 roll", "unknown", "{", "} }"})
  void aFaultyCalculationIsRefused(String program) {
    PdfImage image =
        image(1, "/ColorSpace[/DeviceN[/A/B]/DeviceGray/0]", "0000", calculation(program));

    assertUnreadable(() -> image.display(1), Reason.CORRUPT, "colour space");
  }

  private static int[] spot(String function, String tints) {
    return samplesOf(
        image(
                (tints.length() + 1) / 3,
                "/ColorSpace[/Separation/Spot/DeviceRGB" + function + "]",
                tints)
            .display(1));
  }

  private static COSStream calculation(String program) {
    return stream(
        "/FunctionType 4/Domain[0 1 0 1]/Range[-999 999]", Pdf.bytes("{" + program + "}"));
  }

  /** PDFBox reads only streams that it has stored itself. */
  private static COSStream readable(COSStream function, String program) throws IOException {
    COSStream stored = new COSStream();
    stored.addAll(function);
    try (OutputStream out = stored.createRawOutputStream()) {
      out.write(Pdf.bytes("{ " + program + " }"));
    }
    return stored;
  }
}
