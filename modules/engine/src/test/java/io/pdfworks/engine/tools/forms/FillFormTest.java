package io.pdfworks.engine.tools.forms;

import static io.pdfworks.engine.tools.forms.Blank.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Warning;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FillFormTest {
  private static final String LOWER = "/FT/Tx/Rect[20 100 220 120]";

  @Test
  void aWrongNameListsTheNearestFirst() {
    Blank form =
        Blank.of(
            "/T(city)" + TEXT, "/T(surname)" + TEXT, "/T(f1_02)/TU(Social security number)" + TEXT);

    assertThat(form.refusal("'sirname':'x'"))
        .hasMessageContaining("no field “sirname”. The nearest are “surname”");
    assertThat(form.refusal("'social security':'x'"))
        .hasMessageContaining("The nearest are “f1_02”");
  }

  @Test
  void attributesAreInheritedAndNamesJoined() throws IOException {
    Blank form =
        new Blank(1).group("/T(address)/FT/Tx/MaxLen 4/DA(/Helv 7 Tf)", 1, "/T(zip)" + Blank.BOX);

    assertThat(Shown.by(form.fill("'address.zip':'0150'")).first().getFontSize()).isEqualTo(7);
    assertThat(form.refusal("'address.zip':'01500'")).hasMessageContaining("4 characters");
  }

  @Test
  void namesakesAndWidgetsThatTheTreeOmitsAreAllFilled() throws IOException {
    Answer filled =
        Blank.of("/T(n)" + TEXT)
            .widget(1, "/T(n)" + LOWER)
            .widget(1, "/T(lost)/FT/Tx/Rect[20 20 220 40]")
            .fill("'n':'twice','lost':'found'");

    assertThat(filled.fields()).containsExactly("n=twice", "n=twice", "lost=found");
    assertThat(Shown.by(filled).text()).isEqualTo("twice\ntwice\nfound");
  }

  @Test
  void aTreeThatLeadsInACircleIsStillFilled() throws IOException {
    Answer filled =
        Blank.of("/T(n)" + TEXT)
            .widget(1, "/T(loop)/Parent 1001 0 R/Kids[1001 0 R]" + LOWER)
            .fill("'n':'x'");

    assertThat(filled.fields()).containsExactly("n=x");
  }

  @Test
  void noViewerIsLeftToDrawTheFields() throws IOException {
    Answer filled =
        Blank.of("/T(a)" + TEXT, "/T(b)/V(kept)/AP<</N 900 0 R>>" + LOWER)
            .settings("/NeedAppearances true")
            .fill("'a':'Иван'");

    assertThat(filled.catalog().getAcroForm(null).getNeedAppearances()).isFalse();
    assertThat(Shown.by(filled).text()).isEqualTo("Иван\nkept");
  }

  @Test
  void aValueThatNoFontCanShowDoesNotStopOthersFromBeingFilled() throws IOException {
    Answer filled =
        Blank.of("/T(a)" + TEXT, "/T(b)/V<FEFF0078E000>" + LOWER)
            .settings("/NeedAppearances true")
            .fill("'a':'y'");

    assertThat(Shown.by(filled).text()).isEqualTo("y\nx?");
    assertThat(filled.warnings()).containsExactly("fields_redrawn");
  }

  @Test
  void scriptsThatWereNotRunAreNamed() {
    Answer filled =
        Blank.of(
                "/T(price)/AA<</F<</S/JavaScript/JS(f)>>>>" + TEXT,
                "/T(total)/AA<</C<</S/JavaScript/JS(c)>>>>" + LOWER)
            .fill("'price':5");

    assertThat(filled.result.warnings()).extracting(Warning::code).containsOnly("scripts_not_run");
    assertThat(filled.result.warnings().toString())
        .contains("calculated again: “total”", "unchecked: “price”");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/NeedsRendering true"})
  void aFormWithXfaTooLosesItAndItsUsageRights(String entries) throws IOException {
    Pdf form =
        Blank.of("/T(n)" + TEXT)
            .settings("/XFA 900 0 R")
            .pdf()
            .catalog("/Perms<</UR3<</Type/Sig>>>>" + entries);
    Answer filled = Run.tool("fill-form", "{'values':{'n':'x'}}", form);

    assertThat(filled.fields()).containsExactly("n=x");
    assertThat(filled.everything()).doesNotContain("/XFA", "/UR3", "/NeedsRendering");
    assertThat(filled.warnings()).contains("xfa_dropped");
    assertThat(filled.result.warnings().toString()).contains("usage rights");
  }

  @Test
  void dynamicXfaIsRefusedWithWhatToDo() {
    assertThat(Blank.of().settings("/XFA 900 0 R").refusal("'n':'x'"))
        .hasMessageContainingAll("dynamic XFA", "Adobe Reader");
  }

  @Test
  void aPreviewSkipsTheFieldsOfOtherPagesButKnowsTheirNames() throws IOException {
    Pdf form =
        new Blank(2)
            .field(1, "/T(a)" + TEXT)
            .field(2, "/T(b)" + TEXT)
            .widget(1, "/T(lost)" + LOWER)
            .pdf();

    assertThat(
            Run.tool("fill-form", "{'values':{'a':1,'b':2,'lost':3},'preview':2}", form).fields())
        .containsExactly("b=2");
    assertThat(Run.refusal("fill-form", "{'values':{'lose':1},'preview':2}", form.bytes()))
        .hasMessageContaining("The nearest are “lost”");
  }

  @Test
  void theFillEditWorksInEveryEditorAndIsBlamedByItsPlace() throws IOException {
    Pdf form = Blank.of("/T(n)" + TEXT).pdf();

    assertThat(
            Run.tool("sign", "{'edits':[{'type':'fill','name':'n','value':'x'}]}", form).fields())
        .containsExactly("n=x");
    assertThat(Run.refusal("sign", "{'edits':[{'type':'fill','name':'m'}]}", form.bytes()).param())
        .isEqualTo("edits[0].name");
  }

  @Test
  void flatteningSomePagesKeepsTheRestOfAGroupInStep() throws IOException {
    Pdf form =
        new Blank(2)
            .field(1, "/T(n)" + TEXT)
            .group(
                "/T(r)/FT/Btn/Ff 32768/Opt[(red)(blue)]", 2, Blank.button("a"), Blank.button("b"))
            .settings("/CO[1000 0 R]")
            .pdf();
    Answer flat = Run.tool("flatten", "{'pages':'1'}", form);

    assertThat(flat.fields()).containsExactly("r=Off");
    assertThat(flat.everything()).contains("(blue)").doesNotContain("(red)", "/CO");
  }
}
