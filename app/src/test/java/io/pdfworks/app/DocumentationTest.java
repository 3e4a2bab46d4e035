package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Catalogue;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What the server and the manual say of the API is what the code does. */
class DocumentationTest {
  private final Client client = TestServer.SHARED.anonymous();
  private final JsonNode api = client.get("/openapi.json").expect(200).json();

  @Test
  void everyToolHasAnOperationWithItsOptionsSchema() {
    for (ToolSpec tool : Catalogue.tools()) {
      JsonNode form =
          api.path("paths")
              .path("/v1/tools/" + tool.slug())
              .at("/post/requestBody/content/multipart~1form-data");
      JsonNode options = referredBy(form.at("/schema/properties/options"));

      assertThat(withEditsInPlace(options))
          .as(tool.slug())
          .isEqualTo(withRequiredSorted(JsonMapper.shared().readTree(tool.optionsSchema())));
    }
  }

  @Test
  void anEditIsDescribedOnceForAllToolsThatTakeIt() {
    assertThat(api.toString()).containsOnlyOnce("\"enum\":[\"add-text\"]");
    assertThat(api.at("/components/schemas/Edit/discriminator/mapping/add-text").asString())
        .isEqualTo("#/components/schemas/AddTextEdit");
  }

  @Test
  void anOperationSaysWhichFilesItsToolTakes() {
    assertThat(filesOf("rotate").path("maxItems").asInt()).isOne();
    assertThat(filesOf("rotate").path("description").asString())
        .contains("application/pdf")
        .doesNotContain("image/");
    assertThat(filesOf("images-to-pdf").path("description").asString())
        .contains("image/png")
        .doesNotContain("application/pdf");
    assertThat(filesOf("attachments").path("description").asString()).contains("any kind");
  }

  @Test
  void aSchemaSaysWhichFieldsAreAlwaysThereAndWhichMayBeNull() {
    JsonNode job = api.at("/components/schemas/Job");

    assertThat(job.path("required").toString()).contains("\"state\"").doesNotContain("\"stage\"");
    assertThat(job.at("/properties/stage/type").toString()).isEqualTo("[\"string\",\"null\"]");
    assertThat(job.at("/properties/error/oneOf/1/type").asString()).isEqualTo("null");
  }

  @Test
  void everyReferenceResolves() {
    assertThat(api.findValuesAsString("$ref"))
        .isNotEmpty()
        .allMatch(reference -> api.at(reference.substring(1)).isObject());
  }

  @Test
  void theReferencePageLoadsNothingFromElsewhere() {
    String page = client.get("/docs").expect(200).text();

    assertThat(page).contains("swagger-ui").doesNotContain("://");
    assertThat(client.get("/swagger-ui/swagger-initializer.js").expect(200).text())
        .contains("/openapi.json")
        .doesNotContain("petstore");
  }

  @Test
  void theManualListsEveryRoute() throws IOException {
    assertThat(manual("api/README.md"))
        .contains(
            api.path("paths").propertyNames().stream()
                .filter(path -> !path.startsWith("/v1/tools/"))
                .toList());
  }

  @Test
  void theManualListsEveryErrorCode() throws IOException {
    assertThat(manual("api/errors.md"))
        .contains(
            Stream.of(ErrorCode.values())
                .map(code ->
                    "| `%s` | %d | `%s` | %s |"
                        .formatted(code.wireName(), code.status(), code.type(), code.meaning()))
                .toList());
  }

  @Test
  void theManualListsEverySetting() throws IOException {
    List<String> read = new ArrayList<>();
    Settings.from(name -> {
      read.add("| `" + name + "` |");
      return null;
    });

    assertThat(manual("self-hosting/configuration.md")).contains(read);
  }

  private JsonNode withEditsInPlace(JsonNode options) {
    JsonNode copy = options.deepCopy().asObject().without("examples");
    if (copy.at("/properties/edits") instanceof ObjectNode edits) {
      JsonNode kinds = referredBy(edits.path("items")).path("oneOf");
      edits
          .putObject("items")
          .putArray("oneOf")
          .addAll(kinds.valueStream().map(this::referredBy).toList());
    }
    return copy;
  }

  private JsonNode referredBy(JsonNode reference) {
    return api.at(reference.path("$ref").asString().substring(1));
  }

  /** As the OpenAPI document has them. */
  private static JsonNode withRequiredSorted(JsonNode schema) {
    for (JsonNode owner : schema.findParents("required")) {
      if (owner.path("required").isArray()) {
        List<String> names =
            owner.path("required").valueStream().map(JsonNode::asString).sorted().toList();
        names.forEach(((ObjectNode) owner).putArray("required")::add);
      }
    }
    return schema;
  }

  private JsonNode filesOf(String tool) {
    return api.path("paths")
        .path("/v1/tools/" + tool)
        .at("/post/requestBody/content/multipart~1form-data/schema/properties/file");
  }

  private static String manual(String page) throws IOException {
    return Files.readString(Path.of("../docs", page));
  }
}
