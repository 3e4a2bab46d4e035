package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Operators;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.cos.COSArray;

/** An annotation's colour: gray, RGB or CMYK by the number of its components, or none. */
public record Paint(List<Double> components) {
  public static final Paint NONE = new Paint(List.of());
  static final Paint BLACK = of(0);
  static final Paint WHITE = of(1);
  static final Paint YELLOW = of(1, 0.9, 0);
  static final Paint RED = of(0.8, 0.1, 0.1);

  public static Paint of(Color color) {
    return of(color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0);
  }

  static Paint of(double... components) {
    return components.length == 2 || components.length > 4
        ? NONE
        : new Paint(Arrays.stream(components).mapToObj(c -> Math.max(0, Math.min(1, c))).toList());
  }

  public boolean isVisible() {
    return !components.isEmpty();
  }

  /** Black for none. */
  public Color toColor() {
    return new Color(channel(0), channel(1), channel(2));
  }

  COSArray toArray() {
    return Decimal.array(numbers());
  }

  String fill() {
    return switch (components.size()) {
      case 0 -> "";
      case 1 -> Operators.numbers(numbers()) + " g\n";
      case 3 -> Operators.numbers(numbers()) + " rg\n";
      default -> Operators.numbers(numbers()) + " k\n";
    };
  }

  String stroke() {
    return fill().toUpperCase(Locale.ROOT);
  }

  private double[] numbers() {
    return components.stream().mapToDouble(Double::doubleValue).toArray();
  }

  private int channel(int index) {
    double level =
        switch (components.size()) {
          case 0 -> 0;
          case 1 -> components.get(0);
          case 3 -> components.get(index);
          default -> (1 - components.get(index)) * (1 - components.get(3));
        };
    return (int) (level * 255 + 0.5);
  }
}
