package io.pdfworks.api.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.ToolSpec;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.StringUtils;

/**
 * Makes components of the tools' options. Several tools take the same edits, which become one
 * {@code Edit} that is a {@code HighlightEdit} or the like, so that a generated client has each
 * once.
 */
final class OptionSchemas {
  /** A tool that is not there needs no options. */
  private static final JsonObject EXAMPLES = readExamples();

  private OptionSchemas() {}

  /** {@code add-text} gives {@code AddText}. */
  static String nameFor(String slug) {
    return Stream.of(slug.split("-")).map(StringUtils::capitalize).collect(Collectors.joining());
  }

  static void add(String name, ToolSpec tool, Components components) {
    JsonObject options = Json.parse(tool.optionsSchema()).asObject();
    if (options.get("properties").asObject().get("edits") instanceof JsonObject edits) {
      edits.set("items", addEdit(edits.get("items").asObject(), components));
    }
    add(
        name,
        options.add(
            "examples",
            Json.array().add(requireNonNullElse(EXAMPLES.get(tool.slug()), Json.object()))),
        components);
  }

  private static JsonObject readExamples() {
    try {
      return Json.parse(new ClassPathResource("tool-examples.json").getContentAsString(UTF_8))
          .asObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonObject addEdit(JsonObject edit, Components components) {
    JsonArray references = Json.array();
    JsonObject byType = Json.object();
    for (JsonValue kind : edit.get("oneOf").asArray()) {
      JsonObject tag = kind.asObject().get("properties").asObject().get("type").asObject();
      String type = tag.get("enum").asArray().get(0).asString();
      JsonObject reference = add(nameFor(type) + "Edit", kind.asObject(), components);
      references.add(reference);
      byType.add(type, reference.get("$ref"));
    }
    JsonObject discriminator = Json.object().add("propertyName", "type").add("mapping", byType);
    return add(
        "Edit",
        Json.object().add("oneOf", references).add("discriminator", discriminator),
        components);
  }

  /** Gives a reference to it. */
  private static JsonObject add(String name, JsonObject schema, Components components) {
    try {
      components.addSchemas(name, Json31.mapper().readValue(schema.toString(), Schema.class));
    } catch (IOException e) {
      throw new IllegalStateException(name + " is no JSON Schema", e);
    }
    return Json.object().add("$ref", Components.COMPONENTS_SCHEMAS_REF + name);
  }
}
