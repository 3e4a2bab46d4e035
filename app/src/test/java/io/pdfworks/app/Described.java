package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.AntPathMatcher;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The committed OpenAPI document, as a judge of what the server really sends. */
final class Described {
  static final Path FILE = Path.of("../docs/openapi.json");

  private static final JsonNode API = closed(JsonMapper.shared().readTree(FILE));
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final Map<JsonNode, Schema> COMPILED = new ConcurrentHashMap<>();
  private static final AntPathMatcher PATHS = new AntPathMatcher();

  private Described() {}

  /** What has no route is for the tests of errors. */
  static void expectOf(String method, String path, Answer answer) {
    JsonNode answers =
        API.path("paths").propertyNames().stream()
            .filter(route -> PATHS.match(route, path))
            .min(PATHS.getPatternComparator(path))
            .map(route ->
                API.path("paths")
                    .path(route)
                    .path(method.toLowerCase(Locale.ROOT))
                    .get("responses"))
            .orElse(null);
    if (answers == null) {
      return;
    }
    String status = answer.status() < 400 ? String.valueOf(answer.status()) : "default";
    assertThat(answers.propertyNames()).as("Documented for %s %s", method, path).contains(status);
    JsonNode schema = answers.path(status).at("/content/application~1json/schema");
    if (schema.isObject()) {
      assertThat(faults(schema, answer.json())).as("%s %s", method, path).isEmpty();
    }
  }

  static List<String> faults(String component, JsonNode value) {
    return faults(API.at("/components/schemas").required(component), value);
  }

  private static List<String> faults(JsonNode schema, JsonNode value) {
    return COMPILED
        .computeIfAbsent(
            schema,
            _ ->
                REGISTRY.getSchema(
                    ((ObjectNode) schema.deepCopy()).set("components", API.path("components"))))
        .validate(value)
        .stream()
        .map(String::valueOf)
        .toList();
  }

  /** The document leaves room for new fields. Here one that it lacks is a fault. */
  private static JsonNode closed(JsonNode api) {
    for (JsonNode schema : api.at("/components/schemas")) {
      if (schema.has("properties") && !schema.has("additionalProperties")) {
        ((ObjectNode) schema).put("additionalProperties", false);
      }
    }
    return api;
  }
}
