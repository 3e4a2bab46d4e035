package io.pdfworks.engine.form.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.stamp.Operators;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** Spells colours that are given as one, three or four numbers. Any other count is transparent. */
final class Inks {
  private Inks() {}

  static double[] of(COSDictionary owner, COSName key) {
    return Cos.items(owner.getItem(key)).stream()
        .mapToDouble(
            item -> Cos.resolve(item) instanceof COSNumber number ? number.floatValue() : 0)
        .toArray();
  }

  /** Empty for a transparent one. */
  static String fill(double... components) {
    return switch (components.length) {
      case 1 -> Operators.numbers(components) + " g\n";
      case 3 -> Operators.numbers(components) + " rg\n";
      case 4 -> Operators.numbers(components) + " k\n";
      default -> "";
    };
  }

  static String stroke(double... components) {
    return fill(components).toUpperCase(Locale.ROOT);
  }
}
