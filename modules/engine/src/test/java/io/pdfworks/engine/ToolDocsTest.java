package io.pdfworks.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Passwords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's table of options is made from the catalogue. {@code -DupdateDocs} rewrites it. */
class ToolDocsTest {
  private static final Path PAGE = Path.of("../../docs/tools.md");
  private static final Path OPTIONS = Path.of("../../docs/options.md");
  private static final String HEAD =
      "# Options\n\n<!-- Made from the catalogue by ToolDocsTest. -->\n\nLengths are in points, 72 to an inch. [Tools](tools.md) says how to write pages and passwords.\n";

  @Test
  void theManualListsEveryToolAndOption() throws IOException {
    String current = HEAD + table();
    if (Boolean.getBoolean("updateDocs")) {
      Files.writeString(OPTIONS, current);
    }

    assertThat(Files.readString(OPTIONS))
        .as("docs/options.md; run with -DupdateDocs")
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
          String rule =
              option.isRequired()
                  ? ", required"
                  : option.fallback() == null ? "" : ", default `" + option.fallback() + "`";
          table.append(
              "| | | `"
                  + option.name()
                  + "` | "
                  + kind(option.type().schema())
                  + rule
                  + " | "
                  + option.description()
                  + " |\n");
        }
      }
    }
    return table.toString();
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
