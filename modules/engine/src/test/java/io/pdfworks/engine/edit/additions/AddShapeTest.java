package io.pdfworks.engine.edit.additions;

import static io.pdfworks.engine.edit.additions.Samples.BOX;
import static io.pdfworks.engine.edit.additions.Samples.boxed;
import static io.pdfworks.engine.edit.additions.Samples.edit;
import static io.pdfworks.engine.edit.additions.Samples.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.tools.stamps.Ink;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddShapeTest {
  private static String shape(String kind, String members) {
    return "{'type':'add-shape','page':1,'shape':'" + kind + "'," + Ink.RED + "," + members + "}";
  }

  private static Pdf claiming(String properties) {
    return Ink.emptyPages(1).catalog("/Metadata 1000 0 R").stream(
        1000,
        "/Type/Metadata/Subtype/XML",
        "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description"
            + " xmlns:pdfaid='http://www.aiim.org/pdfa/ns/id/' xmlns:pdfuaid='http://www.aiim.org/pdfua/ns/id/' "
            + properties
            + "/></rdf:RDF>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rectangle", "ellipse", "check", "cross"})
  void theBoxIsItsOuterEdgeOnATurnedPage(String kind) throws IOException {
    Pdf pdf = Ink.emptyPages(1).page(1, "/Rotate 90");

    Ink ink = Ink.on(edit(pdf, shape(kind, "'lineWidth':6,'box':{" + BOX + "}")), 1);

    assertThat(new double[] {ink.left(), ink.top(), ink.right(), ink.bottom()})
        .containsExactly(new double[] {30, 40, 70, 120}, within(0.6));
  }

  @Test
  void aFilledEllipseHasAnEllipsesArea() throws IOException {
    Answer answer =
        edit(
            Ink.emptyPages(1),
            shape("ellipse", "'lineWidth':0,'fill':'#ff0000','box':{" + BOX + "}"));

    assertThat(Ink.on(answer, 1).pixels() / 4.0).isCloseTo(Math.PI * 40 * 20, within(60.0));
  }

  @Test
  void anArrowHasItsHeadAtTheSecondPoint() throws IOException {
    BufferedImage page =
        Ink.picture(
            edit(Ink.emptyPages(1), shape("arrow", "'lineWidth':2,'points':[20,50,120,50]")), 1);

    assertThat(page.getRGB(2 * 113, 2 * 46)).isEqualTo(0xffff0000);
    assertThat(page.getRGB(2 * 27, 2 * 46)).isEqualTo(0xffffffff);
  }

  @Test
  void aShapeWithoutItsGeometryOrWithNothingToShowIsRefused() {
    assertThat(refusal(shape("line", "'points':[1,2,3]")).param()).isEqualTo("edits[0].points");
    assertThat(refusal(shape("ellipse", "'points':[1,2,3,4]")).param()).isEqualTo("edits[0].box");
    assertThat(refusal(shape("line", "'points':[1,2,3,4],'lineWidth':0")).param())
        .isEqualTo("edits[0].lineWidth");
  }

  @Test
  void whiteOutCoversAndSaysThatTheTextIsStillThere() throws IOException {
    Pdf pdf = Ink.emptyPages(1).content(1, "1 0 0 rg BT /F1 12 Tf 50 50 Td (secret) Tj ET");

    Answer answer = edit(pdf, boxed("white-out", ""));

    assertThat(Ink.on(answer, 1).pixels()).isZero();
    assertThat(answer.pages()).containsExactly("secret");
    assertThat(answer.warnings()).containsExactly("not_redaction");
  }

  @Test
  void anOpaqueShapeKeepsPdfAAndPdfUa() throws IOException {
    Answer answer =
        edit(
            claiming("pdfaid:part='1' pdfuaid:part='1'"),
            shape("rectangle", "'box':{" + BOX + "}"));

    assertThat(answer.warnings()).isEmpty();
    assertThat(answer.everything())
        .contains("pdfaid:part", "pdfuaid:part", "/CalRGB", "/Artifact")
        .doesNotContain(" RG\n");
    assertThat(Ink.on(answer, 1).pixels()).isPositive();
  }

  @Test
  void transparencyEndsTheClaimToPdfAAndUntaggedTextThatToPdfUa() throws IOException {
    Pdf pdf = claiming("pdfaid:part='1' pdfaid:conformance='B' pdfuaid:part='1'");

    Answer faded = edit(pdf, shape("rectangle", "'opacity':0.5,'box':{" + BOX + "}"));
    Answer written = edit(pdf, boxed("add-text", "'text':'a'"));

    assertThat(faded.warnings()).containsExactly("conformance_dropped");
    assertThat(faded.everything()).contains("pdfuaid:part").doesNotContain("pdfaid:part");
    assertThat(written.warnings()).containsExactly("conformance_dropped");
    assertThat(written.everything()).contains("pdfaid:part").doesNotContain("pdfuaid:part");
  }
}
