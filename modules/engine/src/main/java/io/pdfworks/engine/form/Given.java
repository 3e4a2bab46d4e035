package io.pdfworks.engine.form;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.form.fields.Stored;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A value as a user gave it, before it is known what kind of field takes it.
 *
 * @param texts none to clear a field; a number or a boolean is its spelling
 */
public record Given(List<String> texts) {
  public static final Given NOTHING = new Given(List.of());

  public static final OptionType<Given> TYPE = new OptionType<>(schema(), Given::read);

  /** An object of values by field name, in the order in which they were given. */
  public static final OptionType<Map<String, Given>> BY_NAME =
      new OptionType<>(typed("object").add("additionalProperties", TYPE.schema()), Given::readAll);

  public static Given of(String text) {
    return of(List.of(text));
  }

  private static Given of(List<String> texts) {
    return new Given(
        texts.stream().filter(text -> !text.isEmpty()).map(Stored::withPlainBreaks).toList());
  }

  private static Given read(JsonValue value, String param) {
    List<String> texts = new ArrayList<>();
    for (JsonValue item : value.isArray() ? value.asArray().values() : List.of(value)) {
      if (item.isObject() || item.isArray()) {
        throw Options.invalid(
            param, "must be a string, a number, true, false, null or a list of strings.");
      }
      if (!item.isNull()) {
        texts.add(item.isString() ? item.asString() : item.toString());
      }
    }
    return of(texts);
  }

  private static Map<String, Given> readAll(JsonValue value, String param) {
    if (!value.isObject()) {
      throw Options.invalid(
          param, "must be an object of values by field name, such as {\"city\": \"Oslo\"}.");
    }
    Map<String, Given> values = new LinkedHashMap<>();
    for (JsonObject.Member member : value.asObject()) {
      String own = param + "." + member.getName();
      if (values.put(member.getName(), read(member.getValue(), own)) != null) {
        throw Options.invalid(own, "is given twice. Give it once.");
      }
    }
    return values;
  }

  private static JsonObject schema() {
    JsonArray kinds = Json.array();
    List.of("string", "number", "boolean", "null").forEach(type -> kinds.add(typed(type)));
    return Json.object().add("anyOf", kinds.add(OptionType.TEXT.list().schema()));
  }

  private static JsonObject typed(String type) {
    return Json.object().add("type", type);
  }
}
