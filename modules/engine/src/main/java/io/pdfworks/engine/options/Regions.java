package io.pdfworks.engine.options;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The members of every object that names a rectangle on a page, in user space. */
public final class Regions {
  private static final int FARTHEST = 1_000_000;

  public static final OptionType<Double> COORDINATE = OptionType.number(-FARTHEST, FARTHEST);
  public static final OptionType<Double> LENGTH = OptionType.number(0, FARTHEST);

  public static final Option<Long> PAGE =
      Option.required("page", OptionType.POSITIVE, "Its page, from 1.");
  public static final Option<Double> X =
      Option.required("x", COORDINATE, "Its left edge, in user space.");
  public static final Option<Double> Y =
      Option.required("y", COORDINATE, "Its bottom edge, in user space.");
  public static final Option<Double> WIDTH = Option.required("width", LENGTH, "Its width.");
  public static final Option<Double> HEIGHT = Option.required("height", LENGTH, "Its height.");

  /** A rectangle alone, whose page is known. */
  public static final OptionType<Bounds> BOX =
      OptionType.object(List.of(X, Y, WIDTH, HEIGHT)).map(Regions::withArea);

  private Regions() {}

  /** The page and the rectangle, and then the others. */
  public static List<Option<?>> and(Option<?>... others) {
    List<Option<?>> all = new ArrayList<>(List.of(PAGE, X, Y, WIDTH, HEIGHT));
    all.addAll(Arrays.asList(others));
    return all;
  }

  public static Bounds bounds(Options given) {
    double x = given.get(X);
    double y = given.get(Y);
    return new Bounds(x, y, x + given.get(WIDTH), y + given.get(HEIGHT));
  }

  public static Bounds withArea(Options given, String param) {
    if (given.get(WIDTH) * given.get(HEIGHT) == 0) {
      throw Options.invalid(param, "has no area. Give it a width and a height.");
    }
    return bounds(given);
  }

  /** One that misses its page is a slip in the coordinates, and would pass with nothing done. */
  public static void requireOnPage(Bounds bounds, COSDictionary page, int number, String param) {
    Box media = Box.of(page, COSName.MEDIA_BOX);
    if (media != null && !Bounds.of(media).meets(bounds)) {
      throw Options.invalid(
          param,
          "lies outside page "
              + number
              + ". Give points from the bottom left, before any rotation.");
    }
  }

  /** Adds x, y, width and height. */
  public static JsonObject describe(Bounds bounds, JsonObject into) {
    return into.add(X.name(), number(bounds.left()))
        .add(Y.name(), number(bounds.bottom()))
        .add(WIDTH.name(), number(bounds.width()))
        .add(HEIGHT.name(), number(bounds.height()));
  }

  /** To hundredths, spelt alike on both hosts. */
  public static JsonValue number(double value) {
    return Json.parse(Decimal.spell(Math.floor(value * 100 + 0.5) / 100));
  }
}
