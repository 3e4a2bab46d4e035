package io.pdfworks.engine.tools.forms;

import static io.pdfworks.engine.tools.forms.Blank.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormDataTest {
  @Test
  void fieldsAreDescribedAndTheirValuesFillTheFormAgain() {
    Pdf form =
        Blank.of(
                "/T(id)/TU(Number)/V(7)/Ff 1/MaxLen 3/Q 2" + TEXT,
                "/T(b)/FT/Btn/V/On" + Blank.button("On"),
                "/T(l)/FT/Ch/Ff 2097152/Opt[[(a)(Ant)](b)]/V[(b)(a)]" + Blank.BOX,
                "/T(go)/FT/Btn/Ff 65536" + Blank.BOX)
            .pdf();
    JsonObject data = Run.tool("form-data", "{}", form).json();

    String values = data.get("values").toString();
    assertThat(values).isEqualTo("{\"id\":\"7\",\"b\":true,\"l\":[\"b\",\"a\"]}");
    assertThat(data.get("fields").asArray().get(0).toString().replace('"', '\''))
        .contains(
            "'kind':'text','label':'Number'",
            "'readOnly':true",
            "'maxLength':3",
            "'fontSize':10,'align':'right'",
            "'page':1,'x':20,'y':200,'width':200,'height':20");
    Answer again = Run.tool("fill-form", "{'values':" + values + "}", form);
    assertThat(Run.tool("form-data", "{}", again.bytes).json().get("values")).hasToString(values);
  }

  @ParameterizedTest
  @CsvSource({
    "'', se nw sw ne",
    "/Tabs/R, nw ne sw se",
    "/Tabs/C, nw sw ne se",
    "/Tabs/R/Rotate 90, sw nw se ne",
    "/Tabs/S, ne sw se nw"
  })
  void fieldsComeInTabOrder(String entries, String order) {
    Pdf form =
        Blank.of(
                "/T(se)/FT/Tx/Rect[120 22 200 42]",
                "/T(nw)/FT/Tx/Rect[20 200 100 220]",
                "/T(sw)/FT/Tx/Rect[20 20 100 40]",
                "/T(ne)/FT/Tx/Rect[120 201 200 221]")
            .pdf()
            .page(1, entries)
            .object(800, "<</Type/StructTreeRoot/K[801 0 R 802 0 R]>>")
            .object(801, "<</S/Form/P 800 0 R/Pg 11 0 R/K<</Type/OBJR/Obj 1003 0 R>>>>")
            .object(802, "<</S/Form/P 800 0 R/Pg 11 0 R/K<</Type/OBJR/Obj 1002 0 R>>>>")
            .catalog("/StructTreeRoot 800 0 R");

    assertThat(Run.tool("form-data", "{}", form).json().get("values").asObject().names())
        .containsExactly(order.split(" "));
  }

  @Test
  void theCsvHasARowForEachFileAndNoFormula() {
    Answer csv =
        Run.tool(
            "form-data",
            "{'format':'csv'}",
            Blank.of("/T(=n)/V(=1+2)" + TEXT).pdf(),
            Blank.of("/T(m)/V(a, \"b\")" + TEXT, "/T(=n)/V(-5)" + TEXT).pdf());

    assertThat(new String(csv.bytes, UTF_8))
        .isEqualTo("\ufefffile,'=n,m\r\na.pdf,'=1+2,\r\nb.pdf,'-5,\"a, \"\"b\"\"\"\r\n");
    assertThat(csv.result.mediaType()).isEqualTo("text/csv");
  }

  @Test
  void aFieldWithoutATooltipIsLabelledFromTheXfa() {
    String template =
        "<template><field name='f'><assist><speak>Name</speak></assist></field><draw><speak>no</speak></draw><field name='f'\n><speak\n>Town &amp; zip</speak></field></template>";
    Pdf form =
        Blank.of("/T(f[0])" + TEXT, "/T(f[1])" + TEXT)
            .settings("/XFA[(config) 900 0 R (template) 901 0 R]")
            .pdf()
            .stream(901, "", template);

    assertThat(Run.tool("form-data", "{}", form).json().get("fields").asArray())
        .extracting(field -> field.asObject().getString("label", ""))
        .containsExactly("Name", "Town & zip");
  }

  @Test
  void dynamicXfaDoesNotPassForAnEmptyForm() {
    Pdf form = Blank.of().settings("/XFA 900 0 R").pdf();

    assertThat(Run.tool("form-data", "{}", form).warnings()).containsExactly("xfa_dropped");
    assertThat(Run.refusal("form-data", "{'format':'csv'}", form.bytes()))
        .hasMessageContaining("dynamic XFA");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv"})
  void anUnreadableFileIsLeftOutUnlessAllAre(String format) {
    String options = "{'format':'" + format + "'}";
    byte[] broken = Pdf.bytes("no PDF");
    byte[] form = Blank.of("/T(who)/V(Zoe)" + Blank.TEXT).pdf().bytes();

    Answer answer = Run.tool("form-data", options, broken, form);

    assertThat(answer.warnings()).containsExactly("file_skipped");
    assertThat(answer.bytes).asString(UTF_8).contains("b.pdf", "Zoe").doesNotContain("a.pdf");
    assertThat(Run.refusal("form-data", options, broken, broken)).hasMessageContaining("a.pdf");
  }
}
