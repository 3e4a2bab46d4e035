package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.cos.Cos;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** Arrays of numbers, as colour spaces and functions have them. */
final class Numbers {
  private Numbers() {}

  /** Empty if there is no such entry. */
  static double[] of(COSDictionary owner, COSName key) {
    return Cos.items(owner.getItem(key)).stream()
        .mapToDouble(
            item -> Cos.resolve(item) instanceof COSNumber number ? number.floatValue() : 0)
        .toArray();
  }

  static double at(double[] numbers, int index, double fallback) {
    return index < numbers.length ? numbers[index] : fallback;
  }

  /** What is not a number becomes the least. */
  static double clamp(double value, double least, double most) {
    return value > least ? Math.min(value, most) : least;
  }

  /** From 0..1 to 0..255. */
  static int toByte(double value) {
    return (int) (clamp(value, 0, 1) * 255 + 0.5);
  }

  /** Where a value lies between two others: 0 at the first, 1 at the second. */
  static double share(double value, double from, double to) {
    return from == to ? 0 : (value - from) / (to - from);
  }

  static double between(double from, double to, double share) {
    return from + share * (to - from);
  }
}
