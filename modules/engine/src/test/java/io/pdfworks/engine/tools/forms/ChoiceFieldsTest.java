package io.pdfworks.engine.tools.forms;

import static io.pdfworks.engine.tools.forms.Blank.button;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChoiceFieldsTest {
  private static final String RADIO = "/T(r)/FT/Btn/Ff 32768";
  private static final String COUNTRIES =
      "/T(c)/FT/Ch/Opt[[(no)(Norway)][(pl)(Poland)][(pt)(Portugal)]]";

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "true, Tak",
        "'yes', Tak",
        "'X', Tak",
        "'TRUE', Tak",
        "1, Tak",
        "'Tak', Tak",
        "false, Off",
        "'No', Off",
        "0, Off",
        "'', Off"
      })
  void aBoxIsTickedWithItsOwnState(String value, String state) throws IOException {
    Answer filled = Blank.of("/T(b)/FT/Btn" + button("Tak")).fill("'b':" + value);

    assertThat(states(filled)).containsExactly(state);
    assertThat(filled.fields()).containsExactly("b=" + state);
  }

  @Test
  void noClearsABoxWhoseStateIsCalledNo() throws IOException {
    assertThat(states(Blank.of("/T(b)/FT/Btn/V/No" + button("No")).fill("'b':'No'")))
        .containsExactly("Off");
  }

  @Test
  void aBoxWithoutAnAppearanceIsGivenOne() throws IOException {
    Blank form = Blank.of("/T(b)/FT/Btn/Rect[20 20 40 40]/MK<</CA(n)>>/AP<</N<</Yes<<>>>>>>");

    assertThat(Shown.colorAt(form.fill("'b':true"), 30, 30)).isZero();
    assertThat(Shown.colorAt(form.fill("'b':false"), 30, 30)).isEqualTo(0xffffff);
  }

  @Test
  void boxesOfOneNameAreTickedTogetherOrAreAlternatives() throws IOException {
    Blank form = new Blank(1).group("/T(b)/FT/Btn", 1, button("A"), button("B"), button("A"));

    assertThat(states(form.fill("'b':'A'"))).containsExactly("A", "Off", "A");
    assertThat(form.refusal("'b':true")).hasMessageContaining("“A”, “B”");
  }

  @Test
  void aRadioButtonIsChosenByItsExportValue() throws IOException {
    Answer filled =
        new Blank(1)
            .group(RADIO + "/V/0/Opt[(red)<FEFF0141>]", 1, button("0") + "/AS/0", button("1"))
            .fill("'r':'Ł'");

    assertThat(states(filled)).containsExactly("Off", "1");
    assertThat(filled.fields()).containsExactly("r=Ł");
  }

  @Test
  void radioButtonsWithOneExportValueAreToldApartByState() throws IOException {
    Blank form = new Blank(1).group(RADIO + "/Opt[(a)(a)]", 1, button("0"), button("1"));

    assertThat(states(form.fill("'r':'1'"))).containsExactly("Off", "1");
  }

  @Test
  void trueAndFalseAnswerAYesOrNoQuestion() throws IOException {
    Blank form = new Blank(1).group(RADIO, 1, button("Yes"), button("No"));

    assertThat(states(form.fill("'r':true"))).containsExactly("Yes", "Off");
    assertThat(states(form.fill("'r':false"))).containsExactly("Off", "No");
    assertThat(states(form.fill("'r':''"))).containsExactly("Off", "Off");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pl", "Poland", " POLAND "})
  void aComboBoxStoresTheValueAndShowsTheLabel(String given) throws IOException {
    Answer filled = Blank.of(COUNTRIES + "/Ff 131072" + Blank.BOX).fill("'c':'" + given + "'");

    assertThat(filled.fields()).containsExactly("c=[pl]");
    assertThat(Shown.by(filled).text()).isEqualTo("Poland");
  }

  @Test
  void anEditableComboBoxTakesOtherText() throws IOException {
    assertThat(Shown.by(Blank.of(COUNTRIES + "/Ff 393216" + Blank.BOX).fill("'c':'Peru'")).text())
        .isEqualTo("Peru");
  }

  @Test
  void aListTakesSeveralChoicesAndScrollsToThem() throws IOException {
    Answer filled =
        Blank.of(COUNTRIES + "/Ff 2097152/Rect[20 100 220 124]").fill("'c':['Portugal','pl']");

    COSDictionary list = filled.catalog().getAcroForm(null).getField("c").getCOSObject();
    assertThat(filled.fields()).containsExactly("c=[pt, pl]");
    assertThat(list.getCOSArray(COSName.I).toCOSNumberIntegerList()).containsExactly(1, 2);
    assertThat(list.getInt(COSName.TI)).isEqualTo(1);
    assertThat(Shown.by(filled).text()).isEqualTo("Poland\nPortugal");
    assertThat(Shown.colorAt(filled, 200, 105)).isNotEqualTo(0xffffff);
  }

  @Test
  void aValueOutsideTheChoicesIsRefusedByName() {
    Blank form =
        Blank.of(COUNTRIES + Blank.BOX, "/T(b)/FT/Btn" + button("Yes"))
            .group(RADIO, 1, button("red"), button("blue"));

    assertThat(form.refusal("'c':'Peru'"))
        .hasMessageContainingAll("“c”", "“Peru”", "“Norway”, “Poland”, “Portugal”");
    assertThat(form.refusal("'c':['no','pl']")).hasMessageContainingAll("“c”", "one value");
    assertThat(form.refusal("'r':'no'")).hasMessageContainingAll("“r”", "“red”, “blue”");
    assertThat(form.refusal("'b':'maybe'")).hasMessageContainingAll("“b”", "“maybe”");
  }

  @Test
  void aPreviewClearsItsButtonWhenOneOnAnotherPageIsChosen() throws IOException {
    Blank form = new Blank(2).group(RADIO + "/V/a", 2, button("a") + "/AS/a", button("b"));

    assertThat(states(Run.tool("fill-form", "{'values':{'r':'b'},'preview':1}", form.pdf())))
        .containsExactly("Off");
    assertThat(states(Run.tool("fill-form", "{'values':{'r':'b'},'preview':2}", form.pdf())))
        .containsExactly("b");
  }

  private static List<String> states(Answer answer) throws IOException {
    return answer.document().getPage(0).getAnnotations().stream()
        .map(widget -> widget.getAppearanceState().getName())
        .toList();
  }
}
