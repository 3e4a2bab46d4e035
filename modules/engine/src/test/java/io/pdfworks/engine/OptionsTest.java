package io.pdfworks.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static final byte[] FIVE = Pdf.of("", 5).bytes();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2-3,5        | 2 3 5
          2 - 3; 5     | 2 3 5
          2–3 5        | 2 3 5
          ２－３，５    | 2 3 5
          2,3,LAST,    | 2 3 5
          4-           | 4 5
          4-2          | 4 3 2
          odd even     | 1 3 5 2 4
          """)
  void rangesReadAsPeopleTypeThem(String typed, String pages) throws IOException {
    assertThat(
            String.join(" ", Run.tool("extract-pages", "{'pages': '" + typed + "'}", FIVE).pages()))
        .isEqualTo(pages);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rotate        | {'degres': 90}                   | INVALID_OPTION    | degres        | Did you mean “degrees”?
          rotate        | {'degrees': 45}                  | INVALID_OPTION    | degrees       | multiple of 90
          rotate        | {'degrees': '90'}                | INVALID_OPTION    | degrees       | multiple of 90
          rotate        | {'degrees': 90, 'degrees': 180}  | INVALID_OPTION    | degrees       | given twice
          rotate        | {degrees: 90}                    | INVALID_OPTION    | options       | not valid JSON
          rotate        | [90]                             | INVALID_OPTION    | options       | JSON object
          rotate        | {'passwords': ['a', 'b']}        | INVALID_OPTION    | passwords     | 2 items for 1 file
          extract-pages | {}                               | INVALID_OPTION    | pages         | is required
          extract-pages | {'pages': ' '}                   | INVALID_OPTION    | pages         | names no page
          extract-pages | {'pages': '1, two'}              | INVALID_OPTION    | pages         | “two”
          extract-pages | {'pages': '-2'}                  | INVALID_OPTION    | pages         | “-2”
          extract-pages | {'pages': '0'}                   | PAGE_OUT_OF_RANGE | pages         | count from 1
          extract-pages | {'pages': '1-2000000000000'}     | PAGE_OUT_OF_RANGE | pages         | has 5 pages
          merge         | {'bookmarks': 'all'}             | INVALID_OPTION    | bookmarks     | keep, per-file, drop
          merge         | {'ranges': ['9']}                | PAGE_OUT_OF_RANGE | ranges[0]     | no page 9
          split         | {}                               | INVALID_OPTION    | options       | exactly one
          split         | {'every': 1, 'maxBytes': 9}      | INVALID_OPTION    | maxBytes      | exactly one
          split         | {'every': 0}                     | INVALID_OPTION    | every         | 1 or more
          split         | {'bookmarkLevel': 1}             | INVALID_OPTION    | bookmarkLevel | no bookmark
          organize      | {'order': [{'page': 1}, {}]}     | INVALID_OPTION    | order[1]      | either a page
          organize      | {'order': [{'page':1,'file':2}]} | INVALID_OPTION    | order[0].file | has 1 file
          organize      | {'order': [{'page': 6}]}         | PAGE_OUT_OF_RANGE | order[0].page | no page 6
          delete-pages  | {'pages': 'all'}                 | NO_PAGES_LEFT     |               | at least one
          marge         | {}                               | UNKNOWN_TOOL      | tool          | Did you mean “merge”?
          """)
  void aRefusalNamesTheOptionAndTheRemedy(
      String tool, String options, ToolException.Code code, String param, String words) {
    ToolException refusal = Run.refusal(tool, options, FIVE);

    assertThat(refusal.code()).isEqualTo(code);
    assertThat(refusal.param()).isEqualTo(param);
    assertThat(refusal).hasMessageContaining(words);
  }

  @Test
  void jsonAsOtherProgramsWriteItIsRead() throws IOException {
    Answer turned =
        Run.tool("rotate", "\ufeff{\r\n'degrees': 180.0, 'pages': 2, 'password': null}\r\n", FIVE);

    assertThat(turned.document().getPages())
        .extracting(PDPage::getRotation)
        .containsExactly(0, 180, 0, 0, 0);
  }

  @Test
  void optionsAndFileCountsAreJudgedWithoutAnyFile() {
    Engine engine = new Engine(Limits.DEFAULT, new PackagedHost());

    assertThatThrownBy(() -> engine.check("rotate", "", 0)).hasMessageContaining("No file");
    assertThatThrownBy(() -> engine.check("rotate", "", 2)).hasMessageContaining("takes one file");
    assertThatThrownBy(() -> engine.check("merge", "{\"ranges\": [\"1\"]}", 2))
        .hasMessageContaining("1 item for 2 files");
  }

  @Test
  void theCatalogueDescribesEachOptionAsItIsChecked() {
    JsonObject schema = Json.parse(Catalogue.get("rotate").optionsSchema()).asObject();
    JsonObject degrees = schema.get("properties").asObject().get("degrees").asObject();

    assertThat(schema.get("properties").asObject().names())
        .containsExactly("degrees", "pages", "password", "passwords");
    assertThat(List.of(degrees.getInt("multipleOf", 0), degrees.getInt("default", 0)))
        .containsOnly(90);
    assertThat(schema.getBoolean("additionalProperties", true)).isFalse();
    assertThat(Catalogue.tools()).extracting(ToolSpec::route).doesNotHaveDuplicates();
  }

  @Test
  void aResultIsNamedSafelyAfterItsInput() {
    Request request =
        new Request(
            "rotate", List.of(Source.of("C:\\scans\\..Tax \"24\"\r\n.PDF", FIVE)), "", Run.NOW);

    assertThat(Run.request(Limits.DEFAULT, Monitor.NONE, request).result.filename())
        .isEqualTo("_.Tax _24_-rotated.pdf");
  }
}
