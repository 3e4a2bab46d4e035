package io.pdfworks.engine.tools.forms;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.cos.Cos;
import java.io.IOException;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDRadioButton;
import org.apache.pdfbox.pdmodel.interactive.form.PDTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CreateFormTest {
  @Test
  void eachKindIsAFieldThatAnotherProgramReads() throws IOException {
    Answer form =
        create(
            page(),
            at(
                20,
                260,
                "'name':'who.name','label':'Name','value':'Zoë','required':true,'readOnly':true"),
            at(20, 230, "'name':'who.zip','comb':true,'maxLength':5"),
            at(20, 200, "'name':'agree','kind':'checkbox','value':true"),
            at(20, 170, "'name':'size','kind':'radio','choice':'S','value':'XL'"),
            at(120, 170, "'name':'size','kind':'radio','choice':'XL'"),
            at(
                20,
                140,
                "'name':'land','kind':'combo','choices':['Norge','Россия'],'value':'Россия'"),
            at(
                20,
                110,
                "'name':'tags','kind':'list','multiple':true,'choices':['a','b'],'value':['a','b']"),
            at(20, 80, "'name':'sig','kind':'signature'"));

    assertThat(form.fields())
        .containsExactly(
            "who.name=Zoë",
            "who.zip=",
            "agree=Yes",
            "size=XL",
            "land=[Россия]",
            "tags=[a, b]",
            "sig=");
    PDAcroForm read = form.catalog().getAcroForm(null);
    PDTextField name = (PDTextField) read.getField("who.name");
    assertThat(name.isRequired() && name.isReadOnly()).isTrue();
    assertThat(name.getAlternateFieldName()).isEqualTo("Name");
    assertThat(((PDTextField) read.getField("who.zip")).isComb()).isTrue();
    assertThat(((PDRadioButton) read.getField("size")).getOnValues()).containsExactly("S", "XL");
    assertThat(Shown.by(form).text()).contains("Zoë", "Россия");
    read.getField("who.zip").setValue("0150");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 90, 180, 270})
  void aFieldStandsUprightOnATurnedPage(int degrees) throws IOException {
    Answer form =
        create(page().page(1, "/Rotate " + degrees), at(100, 100, "'name':'n','value':'a'"));

    assertThat(Shown.by(form).first().getDir()).isEqualTo((float) degrees);
  }

  @Test
  void newFieldsTakeTheirPlaceInTheTabOrder() throws IOException {
    Pdf page =
        Blank.of("/T(top)/FT/Tx/Rect[20 260 90 280]", "/T(bottom)/FT/Tx/Rect[20 20 90 40]").pdf();
    Answer form =
        create(
            page,
            at(120, 152, "'name':'right'"),
            at(120, 20, "'name':'last'"),
            at(20, 150, "'name':'left'"));

    assertThat(form.document().getPage(0).getAnnotations())
        .extracting(widget -> widget.getCOSObject().getString(COSName.T))
        .containsExactly("top", "left", "right", "bottom", "last");
  }

  @Test
  void inATaggedFileNewFieldsAreTaggedInReadingOrder() throws IOException {
    Pdf tagged =
        page()
            .object(800, "<</Type/StructTreeRoot>>")
            .catalog("/StructTreeRoot 800 0 R/MarkInfo<</Marked true>>");
    String note = "{'type':'note','page':1,'x':5,'y':5,'width':9,'height':9,'text':'a'}";
    String fields =
        at(20, 20, "'type':'add-field','name':'low'")
            + ","
            + at(20, 200, "'type':'add-field','name':'high'");
    Answer form = Run.tool("edit", "{'edits':[" + note + "," + fields + "]}", tagged);

    assertThat(Cos.dictionaries(form.catalog().getStructureTreeRoot().getCOSObject(), COSName.K))
        .extracting(tag ->
            tag.getNameAsString(COSName.S)
                + " "
                + tag.getCOSDictionary(COSName.K)
                    .getCOSDictionary(COSName.OBJ)
                    .getString(COSName.T, ""))
        .containsExactly("Annot ", "Form high", "Form low");
  }

  @Test
  void aFieldCanBeFilledInTheRunThatAddsItAndInAPreviewOfAnotherPage() throws IOException {
    String options =
        "{'fields':["
            + at(20, 20, "'name':'n'")
            + "],'edits':[{'type':'fill','name':'n','value':'x'}]";

    assertThat(Run.tool("create-form", options + "}", Pdf.of("p", 2)).fields())
        .containsExactly("n=x");
    assertThat(Run.tool("create-form", options + ",'preview':2}", Pdf.of("p", 2)).fields())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'name':'taken'                               | name
          'name':'taken.below'                         | name
          'name':'a..b'                                | name
          'name':'n','kind':'list'                     | choices
          'name':'n','comb':true                       | comb
          'name':'n','maxLength':1,'value':'ab'        | value
          'name':'n','kind':'radio','choice':'Off'     | choice
          'name':'n','kind':'radio','value':'nowhere'  | value
          """)
  void aFieldThatCannotBeMadeIsRefusedByItsMember(String members, String blamed) {
    byte[] page = Blank.of("/T(taken)" + Blank.TEXT).pdf().bytes();

    assertThat(Run.refusal("create-form", "{'fields':[" + at(20, 20, members) + "]}", page).param())
        .isEqualTo("fields[0]." + blamed);
  }

  private static Pdf page() {
    return Pdf.of("", 1).content(1, "").add(2, "/MediaBox[0 0 300 300]");
  }

  private static String at(int x, int y, String members) {
    return "{'page':1,'x':" + x + ",'y':" + y + ",'width':80,'height':20," + members + "}";
  }

  private static Answer create(Pdf page, String... fields) {
    return Run.tool("create-form", "{'fields':[" + String.join(",", fields) + "]}", page);
  }
}
