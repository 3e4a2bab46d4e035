package io.pdfworks.engine.options;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.run.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Objects of several shapes, of which one member says which shape each has. */
public final class Variants {
  /**
   * @param shape an object's type, without the member that names the variant
   */
  public record Variant<T>(String name, String description, OptionType<T> shape) {}

  private Variants() {}

  public static <T> OptionType<T> of(String tag, List<Variant<T>> variants) {
    Map<String, Variant<T>> byName = new LinkedHashMap<>();
    JsonArray schemas = Json.array();
    for (Variant<T> variant : variants) {
      byName.put(variant.name, variant);
      schemas.add(schemaOf(tag, variant));
    }
    return new OptionType<>(
        Json.object().add("oneOf", schemas), (value, param) -> read(tag, byName, value, param));
  }

  private static <T> T read(
      String tag, Map<String, Variant<T>> variants, JsonValue value, String param) {
    if (!value.isObject()) {
      throw Options.invalid(param, "must be an object with a " + Wording.quoted(tag) + ".");
    }
    JsonValue given = value.asObject().get(tag);
    String name = given != null && given.isString() ? given.asString() : "";
    Variant<T> variant = variants.get(name);
    if (variant == null) {
      throw Options.invalid(
          param + "." + tag, "must be one of " + String.join(", ", variants.keySet()) + ".");
    }
    return variant.shape.reader().read(new JsonObject(value.asObject()).remove(tag), param);
  }

  private static JsonObject schemaOf(String tag, Variant<?> variant) {
    JsonObject own = variant.shape.schema();
    JsonObject name = OptionType.typed("string").add("enum", Json.array(variant.name));
    JsonArray required = Json.array(tag);
    if (own.get("required") instanceof JsonArray others) {
      others.forEach(required::add);
    }
    return new JsonObject(own)
        .set("properties", Json.object().add(tag, name).merge(own.get("properties").asObject()))
        .set("required", required)
        .set("description", variant.description);
  }
}
