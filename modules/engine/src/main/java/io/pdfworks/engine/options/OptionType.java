package io.pdfworks.engine.options;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.cos.Decimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A kind of value: how it is described to clients and how it is read. */
public record OptionType<T>(JsonObject schema, Reader<T> reader) {

  public interface Reader<T> {
    /** The param says where the value stands, such as {@code order[2].page}. */
    T read(JsonValue value, String param);
  }

  public static final OptionType<String> TEXT =
      new OptionType<>(
          typed("string"),
          (value, param) -> {
            if (!value.isString()) {
              throw Options.invalid(param, "must be a string.");
            }
            return value.asString();
          });

  public static final OptionType<Boolean> FLAG =
      new OptionType<>(
          typed("boolean"),
          (value, param) -> {
            if (!value.isBoolean()) {
              throw Options.invalid(param, "must be true or false.");
            }
            return value.asBoolean();
          });

  public static final OptionType<Long> POSITIVE =
      new OptionType<>(
          typed("integer").add("minimum", 1),
          (value, param) -> {
            Long number = wholeNumber(value);
            if (number == null || number < 1) {
              throw Options.invalid(param, "must be a whole number, 1 or more.");
            }
            return number;
          });

  /** Read as 0, 90, 180 or 270. */
  public static final OptionType<Integer> QUARTER_TURNS =
      new OptionType<>(
          typed("integer").add("multipleOf", 90),
          (value, param) -> {
            Long degrees = wholeNumber(value);
            if (degrees == null || degrees % 90 != 0) {
              throw Options.invalid(param, "must be a multiple of 90, such as 90, 180 or -90.");
            }
            return (int) Math.floorMod(degrees, 360L);
          });

  public static final OptionType<PageRanges> PAGES =
      new OptionType<>(
          anyOf(typed("string"), typed("integer").add("minimum", 1)),
          (value, param) -> {
            if (!value.isString() && !value.isNumber()) {
              throw Options.invalid(param, "must be a string of pages, such as \"2-3, 5\".");
            }
            return PageRanges.parse(value.isString() ? value.asString() : value.toString(), param);
          });

  public static OptionType<Integer> whole(int least, int most) {
    return new OptionType<>(
        typed("integer").add("minimum", least).add("maximum", most),
        (value, param) -> {
          Long number = wholeNumber(value);
          if (number == null || number < least || number > most) {
            throw Options.invalid(
                param, "must be a whole number from " + least + " to " + most + ".");
          }
          return number.intValue();
        });
  }

  public static OptionType<Double> number(int least, int most) {
    return new OptionType<>(
        typed("number").add("minimum", least).add("maximum", most),
        (value, param) -> {
          double number = value.isNumber() ? fromSpelling(value.toString()) : Double.NaN;
          if (!(number >= least && number <= most)) {
            throw Options.invalid(param, "must be a number from " + least + " to " + most + ".");
          }
          return number;
        });
  }

  /** The constant {@code PER_FILE} is spelt {@code per-file}, in capitals or not. */
  public static <E extends Enum<E>> OptionType<E> oneOf(E[] constants) {
    Map<String, E> choices = new LinkedHashMap<>();
    for (E constant : constants) {
      choices.put(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'), constant);
    }
    JsonArray names = Json.array(choices.keySet().toArray(new String[0]));
    return new OptionType<>(
        typed("string").add("enum", names),
        (value, param) -> {
          E choice = value.isString() ? choices.get(usualSpelling(value.asString())) : null;
          if (choice == null) {
            throw Options.invalid(
                param, "must be one of " + String.join(", ", choices.keySet()) + ".");
          }
          return choice;
        });
  }

  /** An object with options of its own. */
  public static OptionType<Options> object(List<Option<?>> members) {
    return new OptionType<>(
        Options.schema(members),
        (value, param) -> {
          if (!value.isObject()) {
            throw Options.invalid(
                param,
                "must be an object, with "
                    + String.join(", ", members.stream().map(Option::name).toList())
                    + ".");
          }
          return Options.read(value.asObject(), members, param + ".");
        });
  }

  public OptionType<List<T>> list() {
    return new OptionType<>(
        typed("array").add("items", schema),
        (value, param) -> {
          if (!value.isArray()) {
            throw Options.invalid(param, "must be a list.");
          }
          List<T> items = new ArrayList<>();
          for (JsonValue item : value.asArray()) {
            items.add(reader.read(item, param + "[" + items.size() + "]"));
          }
          return items;
        });
  }

  /** A list, or one value that the function turns into one. */
  public OptionType<List<T>> listOr(Function<T, List<T>> fromOne) {
    OptionType<List<T>> many = list();
    return new OptionType<>(
        anyOf(schema, many.schema),
        (value, param) ->
            value.isArray()
                ? many.reader.read(value, param)
                : fromOne.apply(reader.read(value, param)));
  }

  public <U> OptionType<U> map(BiFunction<T, String, U> fromValueAndParam) {
    return new OptionType<>(
        schema, (value, param) -> fromValueAndParam.apply(reader.read(value, param), param));
  }

  static JsonObject typed(String type) {
    return Json.object().add("type", type);
  }

  private static String usualSpelling(String choice) {
    String lower = choice.toLowerCase(Locale.ROOT);
    return lower.equals("jpg") ? "jpeg" : lower;
  }

  private static JsonObject anyOf(JsonObject one, JsonObject other) {
    return Json.object().add("anyOf", Json.array().add(one).add(other));
  }

  private static double fromSpelling(String json) {
    String[] parts = json.split("[eE]", -1);
    double number = new Decimal(parts[0].getBytes(ISO_8859_1)).floatValue();
    if (parts.length > 1 && !parts[1].matches("[-+]?[0-9]{1,3}")) {
      return Double.NaN;
    }
    int exponent = parts.length > 1 ? Integer.parseInt(parts[1].replace("+", "")) : 0;
    for (int step = 0; step < Math.abs(exponent); step++) {
      number = exponent > 0 ? number * 10 : number / 10;
    }
    return number;
  }

  /** From the spelling, since the hosts parse floats differently; {@code 90.0} is whole. */
  private static @Nullable Long wholeNumber(JsonValue value) {
    String spelling = value.isNumber() ? value.toString() : "";
    return spelling.matches("-?[0-9]{1,18}(\\.0+)?")
        ? Long.valueOf(spelling.split("\\.", -1)[0])
        : null;
  }
}
