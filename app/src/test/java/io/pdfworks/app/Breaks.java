package io.pdfworks.app;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Finds what in a new OpenAPI document would break a program that was written against the old. */
final class Breaks {
  private static final List<String> UPPER =
      List.of("maximum", "exclusiveMaximum", "maxLength", "maxItems");
  private static final List<String> LOWER =
      List.of("minimum", "exclusiveMinimum", "minLength", "minItems");

  private final JsonNode oldApi;
  private final JsonNode newApi;
  private final List<String> found = new ArrayList<>();

  /** Ends the walk through schemas that hold themselves. */
  private final Set<List<Object>> compared = new HashSet<>();

  private Breaks(JsonNode oldApi, JsonNode newApi) {
    this.oldApi = oldApi;
    this.newApi = newApi;
  }

  static List<String> between(JsonNode oldApi, JsonNode newApi) {
    var breaks = new Breaks(oldApi, newApi);
    breaks.eachKept(
        "route",
        oldApi.path("paths"),
        newApi.path("paths"),
        (path, was, is) -> breaks.eachKept(path, was, is, breaks::operation));
    // The SDK's types are named after these.
    breaks.eachKept(
        "schema",
        oldApi.at("/components/schemas"),
        newApi.at("/components/schemas"),
        (_, _, _) -> {});
    breaks.schema(
        "event",
        oldApi.at("/components/schemas/WebhookEvent"),
        newApi.at("/components/schemas/WebhookEvent"),
        false);
    return breaks.found;
  }

  private interface Comparison {
    void of(String where, JsonNode was, JsonNode is);
  }

  private void eachKept(String where, JsonNode was, JsonNode is, Comparison comparison) {
    was.forEachEntry((name, member) -> {
      if (is.has(name)) {
        comparison.of(where + " " + name, member, is.get(name));
      } else {
        found.add(where + " " + name + " is gone");
      }
    });
  }

  private void operation(String where, JsonNode was, JsonNode is) {
    note(!was.path("operationId").equals(is.path("operationId")), where, "has another id");
    schema(where, parameters(oldApi, was), parameters(newApi, is), true);
    note(
        !was.at("/requestBody/required").asBoolean(false)
            && is.at("/requestBody/required").asBoolean(false),
        where,
        "needs a body");
    content(where, was.path("requestBody"), is.path("requestBody"), true);
    eachKept(
        where,
        was.path("responses"),
        is.path("responses"),
        (status, before, now) -> content(status, before, now, false));
  }

  private void content(String where, JsonNode was, JsonNode is, boolean isInput) {
    eachKept(
        where,
        was.path("content"),
        is.path("content"),
        (_, before, now) -> schema(where, before.path("schema"), now.path("schema"), isInput));
  }

  /** An input may only become wider, and an output only narrower, but for new fields and values. */
  private void schema(String where, JsonNode oldSchema, JsonNode newSchema, boolean isInput) {
    JsonNode was = resolved(oldApi, oldSchema);
    JsonNode is = resolved(newApi, newSchema);
    if (was.isMissingNode() || !compared.add(List.of(was, is, isInput))) {
      return;
    }
    JsonNode wide = isInput ? is : was;
    JsonNode narrow = isInput ? was : is;
    note(
        wide.has("type")
            && !(narrow.has("type")
                && valuesOf(wide, "type").containsAll(valuesOf(narrow, "type"))),
        where,
        "has another type");
    note(
        !valuesOf(narrow, "required").containsAll(valuesOf(wide, "required")),
        where,
        isInput ? "needs more" : "promises less");
    note(
        is.has("enum")
            && (was.has("enum")
                ? !valuesOf(is, "enum").containsAll(valuesOf(was, "enum"))
                : isInput),
        where,
        "has lost a value");
    if (isInput) {
      note(
          was.has("default") && !was.get("default").equals(is.get("default")),
          where,
          "has another default");
      UPPER.forEach(bound ->
          note(
              is.path(bound).asDouble(Double.MAX_VALUE)
                  < was.path(bound).asDouble(Double.MAX_VALUE),
              where,
              "has a lower " + bound));
      LOWER.forEach(bound ->
          note(
              is.path(bound).asDouble(-Double.MAX_VALUE)
                  > was.path(bound).asDouble(-Double.MAX_VALUE),
              where,
              "has a higher " + bound));
    }
    eachKept(
        where,
        was.path("properties"),
        is.path("properties"),
        (name, before, now) -> schema(name, before, now, isInput));
    schema(where + "[]", was.path("items"), is.path("items"), isInput);
    for (JsonNode kind : was.path("oneOf")) {
      note(
          is.path("oneOf").valueStream().noneMatch(other -> fits(kind, other, isInput)),
          where,
          "has changed or lost one of its kinds");
    }
  }

  private boolean fits(JsonNode was, JsonNode is, boolean isInput) {
    var trial = new Breaks(oldApi, newApi);
    trial.schema("", was, is, isInput);
    return trial.found.isEmpty();
  }

  private void note(boolean isBroken, String where, String what) {
    if (isBroken) {
      found.add(where + " " + what);
    }
  }

  /** As the schema of one object. */
  private static JsonNode parameters(JsonNode api, JsonNode operation) {
    ObjectNode all = JsonMapper.shared().createObjectNode();
    for (JsonNode given : operation.path("parameters")) {
      JsonNode parameter = resolved(api, given);
      all.withObjectProperty("properties")
          .set(parameter.path("name").asString(), parameter.path("schema"));
      if (parameter.path("required").asBoolean(false)) {
        all.withArrayProperty("required").add(parameter.path("name"));
      }
    }
    return all;
  }

  private static JsonNode resolved(JsonNode api, JsonNode node) {
    return node.has("$ref") ? api.at(node.get("$ref").asString().substring(1)) : node;
  }

  private static Collection<JsonNode> valuesOf(JsonNode schema, String keyword) {
    JsonNode value = schema.path(keyword);
    return value.isString() ? List.of(value) : value.values();
  }
}
