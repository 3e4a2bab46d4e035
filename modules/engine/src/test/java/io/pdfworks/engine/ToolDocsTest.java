package io.pdfworks.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.editing.Editing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's table of options is made from the catalogue. {@code -DupdateDocs} rewrites it. */
class ToolDocsTest {
  private static final Path PAGE = Path.of("../../docs/tools/README.md");
  private static final Path OPTIONS = Path.of("../../docs/tools/options.md");
  private static final String HEAD =
      "# Options\n\n<!-- Made from the catalogue by ToolDocsTest. -->\n\nLengths are in points, 72 to an inch. [Tools](README.md) says how to write pages and passwords.\n";

  private static final String EDITS_HEAD =
      "\n## Edits\n\nAn edit is an object with one of these `type`s. A region is `page`, `x`, `y`, `width` and `height`, all required.\n\n| Type | Member | Value | Meaning |\n|---|---|---|---|\n";
  private static final List<String> REGION = List.of("page", "x", "y", "width", "height");

  @Test
  void theManualListsEveryToolAndOption() throws IOException {
    String current = HEAD + table() + edits();
    if (Boolean.getBoolean("updateDocs")) {
      Files.writeString(OPTIONS, current);
    }

    assertThat(Files.readString(OPTIONS))
        .as("docs/tools/options.md; run with -DupdateDocs")
        .isEqualTo(current);
  }

  @Test
  void theManualExplainsEveryWarning() throws IOException {
    assertThat(Files.readString(PAGE))
        .contains(
            Stream.of(Warnings.Code.values())
                .map(code -> "| `" + code.name().toLowerCase(Locale.ROOT) + "` |")
                .toList());
  }

  private static String table() {
    StringBuilder table =
        new StringBuilder("\n| Tool | Files | Option | Value | Meaning |\n|---|---|---|---|---|\n");
    for (ToolSpec tool : Catalogue.tools()) {
      table.append(
          "| **`"
              + tool.slug()
              + "`** | "
              + files(tool.inputs().maxFiles(Limits.DEFAULT))
              + " | | | "
              + tool.summary()
              + " |\n");
      for (Option<?> option : tool.options()) {
        if (!Passwords.OPTIONS.contains(option)) {
          table.append(
              "| | | "
                  + cells(
                      option.name(),
                      option.type().schema(),
                      option.isRequired(),
                      option.fallback(),
                      option.description()));
        }
      }
    }
    return table.toString();
  }

  /** Once, since every tool that takes edits takes them all. */
  private static String edits() {
    StringBuilder table = new StringBuilder(EDITS_HEAD);
    for (JsonValue item :
        Editing.EDITS.type().schema().get("items").asObject().get("oneOf").asArray()) {
      JsonObject edit = item.asObject();
      JsonObject members = new JsonObject(edit.get("properties").asObject());
      String type = kind(members.get("type"));
      members.remove("type");
      boolean isRegion =
          edit.get("required")
              .asArray()
              .values()
              .containsAll(REGION.stream().map(Json::value).toList());
      if (isRegion) {
        REGION.forEach(members::remove);
      }
      table.append(
          "| **%s** | %s | | %s |\n"
              .formatted(type, isRegion ? "a region" : "", edit.get("description").asString()));
      for (JsonObject.Member member : members) {
        JsonObject schema = member.getValue().asObject();
        boolean isRequired =
            edit.get("required").asArray().values().contains(Json.value(member.getName()));
        table.append(
            "| | "
                + cells(
                    member.getName(),
                    schema,
                    isRequired,
                    schema.get("default"),
                    schema.get("description").asString()));
      }
    }
    return table.toString();
  }

  private static String cells(
      String name, JsonObject schema, boolean isRequired, JsonValue fallback, String meaning) {
    String rule =
        isRequired ? ", required" : fallback == null ? "" : ", default `" + fallback + "`";
    return "`" + name + "` | " + kind(schema) + rule + " | " + meaning + " |\n";
  }

  private static String files(int most) {
    return switch (most) {
      case 1 -> "1";
      case 2 -> "1 or 2";
      default -> "1 or more";
    };
  }

  private static String kind(JsonValue value) {
    JsonObject schema = value.asObject();
    if (schema.equals(OptionType.PAGES.schema())) {
      return "pages";
    }
    if (schema.get("oneOf") != null) {
      return "[edits](#edits)";
    }
    if (schema.get("properties") instanceof JsonObject members) {
      return "`{" + String.join(", ", members.names()) + "}`";
    }
    if (schema.get("anyOf") != null) {
      return schema.get("anyOf").asArray().values().stream()
          .map(ToolDocsTest::kind)
          .collect(Collectors.joining(" or "));
    }
    if (schema.get("enum") != null) {
      return schema.get("enum").asArray().values().stream()
          .map(choice -> "`" + choice.asString() + "`")
          .collect(Collectors.joining(", "));
    }
    return schema.get("items") == null
        ? schema.getString("type", "")
        : "list of " + kind(schema.get("items"));
  }
}
