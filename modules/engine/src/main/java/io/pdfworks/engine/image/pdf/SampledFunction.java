package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.image.BitInput;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Type 0: a table, between whose entries it interpolates. */
final class SampledFunction implements TintFunction {
  private final byte[] table;
  private final int bits;
  private final int[] sizes;
  private final int[] strides;
  private final double[] domain;
  private final double[] encode;
  private final double[] decode;
  private final double[] fractions;

  SampledFunction(COSDictionary function, byte[] table, int inputs, int outputs) {
    this.table = table;
    bits = function.getInt(COSName.BITS_PER_SAMPLE, 0);
    sizes =
        Arrays.stream(Numbers.of(function, COSName.SIZE)).mapToInt(size -> (int) size).toArray();
    domain = Numbers.of(function, COSName.DOMAIN);
    encode = Numbers.of(function, COSName.ENCODE);
    decode =
        Numbers.of(function, function.containsKey(COSName.DECODE) ? COSName.DECODE : COSName.RANGE);
    if (bits < 1
        || bits > 32
        || sizes.length != inputs
        || domain.length < 2 * inputs
        || decode.length < 2 * outputs) {
      throw ColorSpaces.damaged();
    }
    fractions = new double[inputs];
    strides = new int[inputs];
    long samples = outputs;
    for (int i = 0; i < inputs; i++) {
      strides[i] = (int) samples;
      samples *= sizes[i];
      if (samples < 1 || samples > Math.min(8L * table.length / bits, Integer.MAX_VALUE)) {
        throw ColorSpaces.damaged();
      }
    }
  }

  /**
   * Goes from the cell's lowest corner along one axis after another, the largest fraction first.
   * That visits one corner more than there are inks, where the whole cell has two to that power.
   */
  @Override
  public void apply(double[] inputs, double[] outputs) {
    int corner = locate(inputs);
    Arrays.fill(outputs, 0);
    for (double remaining = 1; remaining > 0; ) {
      int axis = 0;
      for (int i = 1; i < fractions.length; i++) {
        axis = fractions[i] > fractions[axis] ? i : axis;
      }
      for (int i = 0; i < outputs.length; i++) {
        outputs[i] += (remaining - fractions[axis]) * sample(corner + i);
      }
      remaining = fractions[axis];
      fractions[axis] = 0;
      corner += strides[axis];
    }
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] = Numbers.between(decode[2 * i], decode[2 * i + 1], outputs[i]);
    }
  }

  private int locate(double[] inputs) {
    int corner = 0;
    for (int i = 0; i < sizes.length; i++) {
      double share = Numbers.share(inputs[i], domain[2 * i], domain[2 * i + 1]);
      double encoded =
          Numbers.between(
              Numbers.at(encode, 2 * i, 0), Numbers.at(encode, 2 * i + 1, sizes[i] - 1), share);
      double place = Numbers.clamp(encoded, 0, sizes[i] - 1);
      int below = (int) place;
      fractions[i] = place - below;
      corner += below * strides[i];
    }
    return corner;
  }

  private double sample(int index) {
    BitInput in = new BitInput(table, 0, table.length);
    in.skip((long) index * bits);
    return (in.read(bits) & 0xffff_ffffL) / (double) ((1L << bits) - 1);
  }
}
