package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.image.ImageBudget;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Reads the four types of function. PDFBox's use arithmetic that differs between the hosts. */
final class Functions {
  /** Bounds the depth of stitching too, and ends a function that holds itself. */
  private static final int MOST_FUNCTIONS = 256;

  private final ImageBudget budget;
  private int count;

  Functions(ImageBudget budget) {
    this.budget = budget;
  }

  TintFunction read(COSBase value, int inputs, int outputs) {
    if (++count > MOST_FUNCTIONS || !(Cos.resolve(value) instanceof COSDictionary function)) {
      throw ColorSpaces.damaged();
    }
    TintFunction core =
        switch (function.getInt(COSName.FUNCTION_TYPE)) {
          case 0 -> new SampledFunction(function, contentOf(function), inputs, outputs);
          case 2 -> exponential(function);
          case 3 -> stitched(function, outputs);
          case 4 -> new Calculator(CalculatorProgram.parse(contentOf(function)));
          default -> throw ColorSpaces.damaged();
        };
    double[] domain = Numbers.of(function, COSName.DOMAIN);
    double[] range = Numbers.of(function, COSName.RANGE);
    return (in, out) -> {
      clamp(in, domain);
      core.apply(in, out);
      clamp(out, range);
    };
  }

  private static TintFunction exponential(COSDictionary function) {
    double[] from = Numbers.of(function, COSName.C0);
    double[] to = Numbers.of(function, COSName.C1);
    double exponent = function.getFloat(COSName.N, 1);
    return (in, out) -> {
      double share = Series.power(in[0], exponent);
      for (int i = 0; i < out.length; i++) {
        out[i] = Numbers.between(Numbers.at(from, i, 0), Numbers.at(to, i, 1), share);
      }
    };
  }

  private TintFunction stitched(COSDictionary function, int outputs) {
    List<TintFunction> pieces = new ArrayList<>();
    for (COSBase piece : Cos.items(function.getItem(COSName.FUNCTIONS))) {
      pieces.add(read(piece, 1, outputs));
    }
    double[] domain = Numbers.of(function, COSName.DOMAIN);
    double[] bounds = Numbers.of(function, COSName.BOUNDS);
    double[] encode = Numbers.of(function, COSName.ENCODE);
    if (domain.length != 2 || bounds.length != pieces.size() - 1) {
      throw ColorSpaces.damaged();
    }
    return (in, out) -> {
      int piece = 0;
      while (piece < bounds.length && in[0] >= bounds[piece]) {
        piece++;
      }
      double start = piece == 0 ? domain[0] : bounds[piece - 1];
      double share = Numbers.share(in[0], start, Numbers.at(bounds, piece, domain[1]));
      double input =
          Numbers.between(
              Numbers.at(encode, 2 * piece, 0), Numbers.at(encode, 2 * piece + 1, 1), share);
      pieces.get(piece).apply(new double[] {input}, out);
    };
  }

  private byte[] contentOf(COSDictionary function) {
    if (!(function instanceof COSStream stream)) {
      throw ColorSpaces.damaged();
    }
    return ImageData.contentOf(stream, budget);
  }

  private static void clamp(double[] values, double[] ranges) {
    for (int i = 0; i < Math.min(values.length, ranges.length / 2); i++) {
      values[i] = Numbers.clamp(values[i], ranges[2 * i], ranges[2 * i + 1]);
    }
  }
}
