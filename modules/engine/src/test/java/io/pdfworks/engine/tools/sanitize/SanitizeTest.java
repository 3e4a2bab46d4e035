package io.pdfworks.engine.tools.sanitize;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SanitizeTest {
  private static final String RECT = "/Rect[0 0 9 9]";
  private static final String SHOWN = "BT /F1 12 Tf 20 50 Td (shown) Tj ET ";

  static Stream<Arguments> kinds() {
    return Stream.of(
        Arguments.of(
            "metadata", file().object(1000, "<</Author(secret)>>").trailer("/Info 1000 0 R")),
        Arguments.of(
            "metadata", file().page(1, "/Metadata 1000 0 R").stream(1000, "", "<a>secret</a>")),
        Arguments.of(
            "attachments",
            file().catalog("/AF[<</F(a.txt)/EF<</F 1000 0 R>>>>]").stream(1000, "", "secret")),
        Arguments.of("scripts", file().catalog("/OpenAction<</S/JavaScript/JS(secret)>>")),
        Arguments.of("scripts", file().catalog("/OpenAction<</S/Launch/F(secret.exe)>>")),
        Arguments.of("comments", annotated("/Subtype/Text/F 2/Contents(secret)")),
        Arguments.of(
            "form-data",
            annotated("/Subtype/Widget/F 2/FT/Tx/T(a)/V(secret)/AP<</N 1001 0 R>>").stream(
                    1001, "/BBox[0 0 9 9]", "BT (secret) Tj ET")
                .catalog("/AcroForm<</Fields[1000 0 R]>>")),
        Arguments.of(
            "links",
            annotated("/Subtype/Link/Border[0 0 0]/A<</S/URI/URI(http://secret.example)>>")),
        Arguments.of("bookmarks", file().bookmarks(List.of("/Title(secret)/Dest[11 0 R/Fit]"))),
        Arguments.of(
            "hidden-layers",
            layered("/OC/L BDC 0 0 99 99 re f BT /F1 9 Tf (secret) Tj ET EMC " + SHOWN)),
        Arguments.of("hidden-layers", layered("/OC/L BDC /X Do EMC " + SHOWN)),
        Arguments.of(
            "hidden-text",
            file().content(1, "BT /F1 12 Tf 20 50 Td 3 Tr (secret) Tj 0 Tr (shown) Tj ET")),
        Arguments.of(
            "hidden-text", file().content(1, SHOWN + "BT /F1 12 Tf 20 500 Td (secret) Tj ET")),
        Arguments.of(
            "hidden-text",
            file().content(1, SHOWN + "0 0 5 5 re W n BT /F1 12 Tf 20 20 Td (secret) Tj ET")),
        Arguments.of(
            "hidden-text",
            file().content(1, "BT /F1 12 Tf 20 50 Td (shown) Tj 1 g (secret) Tj ET")),
        Arguments.of(
            "hidden-text",
            file().content(1, "1 g 0 0 200 100 re f BT /F1 12 Tf 20 50 Td (secret) Tj ET")),
        Arguments.of("thumbnails", file().page(1, "/Thumb 1000 0 R").stream(1000, "", "secret")),
        Arguments.of("editor-data", file().page(1, "/PieceInfo<</A<</Private(secret)>>>>")),
        Arguments.of(
            "xfa",
            file().catalog("/AcroForm<</Fields[]/XFA 1000 0 R>>").stream(1000, "", "secret")),
        Arguments.of("unused", file().stream(1000, "", "secret")),
        Arguments.of(
            "unused",
            file().page(1, "/Resources<</Font<</F1 3 0 R>>/XObject<</X 1000 0 R>>>>").stream(
                1000, "/Subtype/Form/BBox[0 0 9 9]", "%secret")));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aKindIsListedUntilItIsStrippedAndThePageLooksTheSame(String kind, Pdf pdf)
      throws IOException {
    assertThat(kindsIn(pdf.bytes())).contains(kind);

    Answer answer = Run.tool("sanitize", "{'strip':['" + kind + "']}", pdf);

    assertThat(kindsIn(answer.bytes)).doesNotContain(kind);
    assertThat(answer.everything()).doesNotContain("secret");
    assertThat(pixels(answer.bytes)).isEqualTo(pixels(pdf.bytes()));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aKindThatIsNotChosenStays(String kind, Pdf pdf) {
    Answer answer = Run.tool("sanitize", "{'strip':[]}", pdf);

    assertThat(kindsIn(answer.bytes).contains(kind)).isEqualTo(!kind.equals("unused"));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void whatAReaderNeedsStaysByDefault(String kind, Pdf pdf) {
    boolean stays = List.of("form-data", "links", "bookmarks", "hidden-text").contains(kind);

    assertThat(kindsIn(Run.tool("sanitize", "{}", pdf).bytes))
        .isEqualTo(stays ? List.of(kind) : List.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 40 200 30 re f",
        "30 w 0 45 m 200 45 l S",
        "q 200 0 0 100 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q",
        "BT /F1 12 Tf 21 49 Td (Heading) Tj ET",
        "2 Tr"
      })
  void whiteTextThatCanBeSeenStays(String before) throws IOException {
    Pdf pdf = file().content(1, before + " 1 g BT /F1 12 Tf 20 50 Td (Heading) Tj ET");

    Answer answer = Run.tool("sanitize", "{'strip':['hidden-text']}", pdf);

    assertThat(kindsIn(pdf.bytes())).doesNotContain("hidden-text");
    assertThat(pixels(answer.bytes)).isEqualTo(pixels(pdf.bytes()));
  }

  @Test
  void anEarlierRevisionIsListedAndAlwaysGoes() throws IOException {
    String old = file().content(1, "% secret").text();
    String object = "501 0 obj\n<</Length 0>>\nstream\n\nendstream\nendobj\n";
    byte[] updated =
        Pdf.bytes(
            old
                + object
                + String.format(
                    Locale.ROOT,
                    "xref\n501 1\n%010d 00000 n \ntrailer\n<</Root 1 0 R/Size 502/Prev %d>>\nstartxref\n%d\n%%%%EOF\n",
                    old.length(),
                    old.indexOf("xref"),
                    old.length() + object.length()));
    assertThat(kindsIn(updated)).contains("earlier-revisions");

    Answer answer = Run.tool("sanitize", "{'strip':[]}", updated);

    assertThat(kindsIn(answer.bytes)).doesNotContain("earlier-revisions");
    assertThat(answer.everything()).doesNotContain("secret");
  }

  @Test
  void aDryRunCountsAllAndGivesFiveExamplesAndThePages() {
    Pdf pdf = Pdf.of("p", 8);
    for (int page = 2; page <= 8; page++) {
      pdf.page(page, "/Annots[<</Subtype/Text/T(Ada)/Contents(see\\r" + page + ")" + RECT + ">>]");
    }

    assertThat(Run.tool("sanitize", "{'dryRun':true}", pdf).json().toString().replace('"', '\''))
        .isEqualTo(
            "{'found':[{'kind':'comments','count':7,'examples':['Ada: see 2','Ada: see 3','Ada: see 4','Ada: see 5','Ada: see 6'],'pages':[2,3,4,5,6,7,8]}]}");
  }

  @Test
  void emptiedFieldsStayAndXfaGoesWithTheValues() throws IOException {
    Pdf pdf =
        annotated("/Subtype/Widget/FT/Btn/T(box)/V/Yes/AS/Yes/AP<</N<</Yes 1001 0 R>>>>").stream(
                1001, "/BBox[0 0 9 9]", "")
            .stream(1002, "", "secret")
            .catalog("/AcroForm<</Fields[1000 0 R]/XFA 1002 0 R>>");

    Answer answer = Run.tool("sanitize", "{'strip':['form-data']}", pdf);

    assertThat(answer.textAt("AcroForm/Fields/0/AS")).isEqualTo("Off");
    assertThat(answer.everything()).doesNotContain("secret");
    assertThat(answer.warnings()).containsExactly("xfa_dropped");
  }

  @Test
  void aVisibleSignatureIsNoComment() throws IOException {
    Pdf pdf =
        annotated("/Subtype/Widget/FT/Sig/T(a)/V<</ByteRange[0 1 2 3]>>/AP<</N 1001 0 R>>").stream(
                1001, "/Subtype/Form/BBox[0 0 9 9]", "0 0 9 9 re f")
            .catalog("/AcroForm<</Fields[1000 0 R]>>");

    assertThat(pixels(Run.tool("sanitize", "{}", pdf).bytes)).isEqualTo(pixels(pdf.bytes()));
  }

  @Test
  void aFormThatIsAlsoDrawnInSightStaysThere() throws IOException {
    Pdf pdf = layered("/OC/L BDC /X Do EMC 1 0 0 1 0 40 cm /X Do");

    Answer answer = Run.tool("sanitize", "{}", pdf);

    assertThat(answer.pages()).containsExactly("secret");
    assertThat(pixels(answer.bytes)).isEqualTo(pixels(pdf.bytes()));
  }

  @Test
  void aPageThatCannotBeReadIsNamed() {
    Pdf pdf = file().stream(501, "/Filter/Unheard", SHOWN);

    assertThat(Run.tool("sanitize", "{'strip':['hidden-text']}", pdf).warnings())
        .contains("pages_not_searched");
  }

  @Test
  void anUnknownKindIsRefused() {
    assertThat(Run.refusal("sanitize", "{'strip':['metadata','macros']}", file().bytes()))
        .hasMessageContainingAll("strip[1]", "scripts");
  }

  private static Pdf file() {
    return Pdf.of("p", 1);
  }

  private static Pdf annotated(String entries) {
    return file().page(1, "/Annots[1000 0 R]").object(1000, "<<" + RECT + entries + ">>");
  }

  private static Pdf layered(String content) {
    return file()
        .catalog("/OCProperties<</OCGs[1000 0 R]/D<</OFF[1000 0 R]/Order[1000 0 R]>>>>")
        .object(1000, "<</Type/OCG/Name(secret layer)>>")
        .stream(1001, "/Subtype/Form/BBox[0 0 99 99]", "BT /F1 9 Tf 5 5 Td (secret) Tj ET")
        .page(
            1, "/Resources<</Font<</F1 3 0 R>>/Properties<</L 1000 0 R>>/XObject<</X 1001 0 R>>>>")
        .content(1, content);
  }

  private static List<String> kindsIn(byte[] pdf) {
    return Run.tool("sanitize", "{'dryRun':true}", pdf)
        .json()
        .get("found")
        .asArray()
        .values()
        .stream()
        .map(found -> found.asObject().getString("kind", ""))
        .toList();
  }

  private static int[] pixels(byte[] pdf) throws IOException {
    try (PDDocument document = org.apache.pdfbox.Loader.loadPDF(pdf)) {
      return new PDFRenderer(document).renderImage(0).getRGB(0, 0, 200, 100, null, 0, 200);
    }
  }
}
