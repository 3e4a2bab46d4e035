package io.pdfworks.engine.edit.additions;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.text.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How added text looks.
 *
 * @param align null for the side at which each paragraph's script starts
 */
public record TextStyle(Font font, double fontSize, Color color, @Nullable Align align) {
  public enum Align {
    LEFT,
    CENTER,
    RIGHT
  }

  public static final Option<Font.Kind> FONT =
      Option.withDefault(
          "font",
          OptionType.oneOf(Font.Kind.values()),
          Json.value("sans"),
          "Like Arial, Times, Courier or handwriting.");
  public static final Option<Double> FONT_SIZE =
      Option.withDefault("fontSize", OptionType.number(1, 1000), Json.value(12), "In points.");
  public static final Option<Boolean> BOLD =
      Option.withDefault("bold", OptionType.FLAG, Json.FALSE, "Bold letters.");
  public static final Option<Boolean> ITALIC =
      Option.withDefault("italic", OptionType.FLAG, Json.FALSE, "Italic letters.");
  public static final Option<Color> COLOR =
      Option.withDefault("color", Color.TYPE, Json.value("#000000"), "Its colour, as #rrggbb.");
  public static final Option<Align> ALIGN =
      Option.optional(
          "align",
          OptionType.oneOf(Align.values()),
          "Left out, the side at which the text's script starts.");

  public static final List<Option<?>> OPTIONS =
      List.of(FONT, FONT_SIZE, BOLD, ITALIC, COLOR, ALIGN);

  public static TextStyle of(Options given) {
    return new TextStyle(
        new Font(given.get(FONT), given.get(BOLD), given.get(ITALIC)),
        given.get(FONT_SIZE),
        given.get(COLOR),
        given.find(ALIGN).orElse(null));
  }

  /** The others, and then those of a style. */
  public static List<Option<?>> after(List<Option<?>> others) {
    List<Option<?>> all = new ArrayList<>(others);
    all.addAll(OPTIONS);
    return all;
  }

  /** How much of the room that a line leaves comes before it. */
  double indent(double spare, boolean rightToLeft) {
    return switch (Objects.requireNonNullElse(align, rightToLeft ? Align.RIGHT : Align.LEFT)) {
      case LEFT -> 0;
      case CENTER -> spare / 2;
      case RIGHT -> spare;
    };
  }
}
