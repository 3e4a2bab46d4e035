package io.pdfworks.engine.form.propose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProposalsTest {
  private static final String NAME_BLANK = text(50, 700, "Name: ____________________");

  private static String text(double x, double y, String words) {
    return text(x, y, 11, words);
  }

  private static String text(double x, double y, int size, String words) {
    return "BT /F1 " + size + " Tf " + x + " " + y + " Td (" + words + ") Tj ET\n";
  }

  private static String line(double x1, double y1, double x2, double y2) {
    return x1 + " " + y1 + " m " + x2 + " " + y2 + " l S\n";
  }

  private static String circle(int x, int y) {
    return "q 1 0 0 1 "
        + x
        + " "
        + y
        + " cm 5 0 m 5 2.8 2.8 5 0 5 c -2.8 5 -5 2.8 -5 0 c -5 -2.8 -2.8 -5 0 -5 c 2.8 -5 5 -2.8 5 0 c S Q\n";
  }

  /** Rows of cells that are 100 by 20 points, with a bar between each two. */
  private static String table(String... rows) {
    StringBuilder content = new StringBuilder();
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split("\\|", -1);
      for (int column = 0; column < cells.length; column++) {
        int x = 50 + 100 * column;
        int y = 500 - 20 * row;
        content.append(x + " " + y + " 100 20 re S\n").append(text(x + 4, y + 6, cells[column]));
      }
    }
    return content.toString();
  }

  private static Pdf page(String content) {
    return Pdf.of("", 1).page(1, "/MediaBox[0 0 612 792]").content(1, content);
  }

  private static List<JsonObject> proposed(Pdf pdf) {
    return Run.tool("create-form", "{'dryRun':true}", pdf)
        .json()
        .get("fields")
        .asArray()
        .values()
        .stream()
        .map(JsonValue::asObject)
        .toList();
  }

  private static List<String> found(String content) {
    return proposed(page(content)).stream()
        .map(field -> field.getString("kind", "") + " " + field.getString("name", ""))
        .toList();
  }

  private static double[] box(JsonObject field) {
    return Stream.of("x", "y", "width", "height")
        .mapToDouble(name -> field.getDouble(name, 0))
        .toArray();
  }

  @Test
  void typedBlanksAreNamedAfterTheWordsBeforeThem() {
    assertThat(
            found(
                text(50, 700, "Name:__________ Tel. no. ................")
                    + text(50, 670, "Name ________")))
        .containsExactly("text Name", "text Tel no", "text Name 2");
  }

  @Test
  void rulesAreNamedAfterALabelOrACaption() {
    String content =
        text(50, 700, "City:")
            + line(80, 698, 250, 698)
            + line(50, 600, 250, 600)
            + text(50, 590, 8, "Signature of tenant")
            + line(300, 600, 400, 600)
            + text(300, 590, 8, "Date signed");

    assertThat(found(content))
        .containsExactly("text City", "signature Signature of tenant", "text Date signed");
  }

  @Test
  void aBoxIsFilledBelowItsCaptionAndATallOneTakesSeveralLines() {
    List<JsonObject> fields =
        proposed(
            page(
                "50 600 200 28 re S\n"
                    + text(53, 619, 8, "Employer:")
                    + text(50, 565, "Remarks")
                    + "50 500 200 60 re S"));

    assertThat(fields)
        .extracting(field -> field.getString("name", ""))
        .containsExactly("Employer", "Remarks");
    assertThat(box(fields.get(0))).containsExactly(new double[] {51, 601, 198, 16}, within(1.0));
    assertThat(fields)
        .extracting(field -> field.getBoolean("multiline", false))
        .containsExactly(false, true);
  }

  @Test
  void emptyCellsAreNamedAfterTheirRowAndColumn() {
    assertThat(found(table("Month|Rent", "May|", "June|", "July|$")))
        .containsExactly("text May, Rent", "text June, Rent", "text July, Rent");
  }

  @Test
  void aLongColumnMayHaveTwoRowsOfHeadings() {
    assertThat(found(table("A", "Sales", "", "", "", "")))
        .containsExactly("text Sales", "text Sales 2", "text Sales 3", "text Sales 4");
  }

  @Test
  void aCombCountsItsCompartments() {
    String ticks =
        IntStream.rangeClosed(0, 5)
            .mapToObj(n -> line(120 + 14 * n, 698, 120 + 14 * n, 704))
            .collect(Collectors.joining());

    assertThat(proposed(page(text(50, 700, "Postcode:") + line(120, 698, 190, 698) + ticks)))
        .singleElement()
        .matches(field -> field.getBoolean("comb", false) && field.getInt("maxLength", 0) == 5);
  }

  @Test
  void squaresAreCheckBoxesWhetherDrawnOrTyped() {
    String content =
        "50 700 9 9 re S\n"
            + text(64, 701, "Drawn")
            + text(50, 670, "[ ] Typed")
            + "BT /F2 11 Tf 50 640 Td (o) Tj ET\n"
            + text(64, 640, "Dingbat");
    Pdf pdf =
        page(content)
            .page(
                1,
                "/Resources<</Font<</F1 3 0 R/F2<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>>>>>");

    assertThat(proposed(pdf))
        .extracting(field -> field.getString("kind", "") + " " + field.getString("name", ""))
        .containsExactly("checkbox Drawn", "checkbox Typed", "checkbox Dingbat");
  }

  @Test
  void circlesInARowAreOneRadioGroup() {
    String content =
        text(50, 700, "Married?")
            + circle(120, 704)
            + text(130, 700, "Yes")
            + circle(180, 704)
            + text(190, 700, "No");

    assertThat(proposed(page(content)))
        .extracting(field -> field.getString("name", "") + "=" + field.getString("choice", ""))
        .containsExactly("Married=Yes", "Married=No");
  }

  @Test
  void decorationGetsNoFieldEvenOnAForm() {
    String form = NAME_BLANK + text(50, 680, "Town: ________");
    String decoration =
        text(50, 750, 16, "Heading")
            + line(50, 746, 560, 746)
            + text(50, 650, "See the terms of use")
            + line(92, 648, 151, 648)
            + line(50, 620, 560, 620)
            + text(50, 580, "Introduction ........................................ 3")
            + "50 540 9 9 re f\n"
            + text(64, 541, "A bullet")
            + table("Plan|Fee|Paid", "Basic|10|monthly", "Plus|20|", "Gold|30|yearly")
            + line(50, 100, 190, 100)
            + text(50, 90, 8, "1 A footnote");

    assertThat(found(form + decoration)).containsExactly("text Name", "text Town");
  }

  @Test
  void aLineThatIsWrittenOnIsNoBlank() {
    assertThat(found(NAME_BLANK + text(100, 701, "Ada Lovelace"))).isEmpty();
  }

  @Test
  void aTurnedPageIsSearchedAsDisplayedAndAnsweredInUserSpace() {
    double[] upright = box(proposed(page(NAME_BLANK)).get(0));
    Pdf turned =
        page("0 1 -1 0 792 0 cm\n" + NAME_BLANK).page(1, "/MediaBox[0 0 792 612]/Rotate 90");

    assertThat(box(proposed(turned).get(0)))
        .containsExactly(
            new double[] {792 - upright[1] - upright[3], upright[0], upright[3], upright[2]},
            within(0.05));
  }

  @Test
  void inRightToLeftTextTheLabelIsOnTheRight() {
    String edit =
        "{'edits':[{'type':'add-text','page':1,'x':50,'y':700,'width':500,'height':20,'text':'שם: __________ כתובת: __________'}]}";
    Answer hebrew = Run.tool("edit", edit, page(""));

    assertThat(
            Run.tool("create-form", "{'dryRun':true}", hebrew.bytes).json().get("fields").asArray())
        .extracting(field -> field.asObject().getString("name", ""))
        .containsExactly("שם", "כתובת");
  }

  @Test
  void proposalsKeepClearOfThePlacesAndNamesOfOtherFields() throws IOException {
    Pdf pdf = page(NAME_BLANK + text(50, 670, "Town: ________") + text(50, 640, "Age: ________"));
    String own = "'fields':[{'page':1,'x':85,'y':698,'width':120,'height':14,'name':'town'}]";

    Answer form = Run.tool("create-form", "{'propose':true," + own + "}", pdf);
    Answer again = Run.tool("create-form", "{'dryRun':true}", form.bytes);

    assertThat(form.fields()).containsExactly("town=", "Town 2=", "Age=");
    assertThat(again.json().get("fields").asArray()).isEmpty();
    assertThat(again.warnings()).containsExactly("nothing_changed");
  }

  @Test
  void aDryRunsAnswerGivesTheSameFileAsProposing() {
    Pdf pdf =
        Pdf.of("", 2)
            .content(1, text(10, 50, "Name: ________"))
            .content(2, text(10, 50, "Town: ________"));

    JsonObject fields = Run.tool("create-form", "{'dryRun':true,'pages':'2'}", pdf).json();

    assertThat(fields.get("fields").asArray()).hasSize(1);
    assertThat(Run.tool("create-form", fields.toString(), pdf).bytes)
        .isEqualTo(Run.tool("create-form", "{'propose':true,'pages':'2'}", pdf).bytes);
  }
}
