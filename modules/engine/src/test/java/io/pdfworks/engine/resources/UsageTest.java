package io.pdfworks.engine.resources;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;

class UsageTest {
  private static final String FORM = "/Subtype/Form/BBox[0 0 9 9]";
  private static final String FIELD =
      "<</Subtype/Widget/FT/Tx/T(a)/Rect[0 0 9 9]/DA(/Typed 9 Tf)/P 11 0 R>>";

  @Test
  void aFormKeepsOnlyWhatItTypesWithAndItsStockFonts() throws IOException {
    Pdf pdf =
        Pdf.of("p", 1).page(1, "/Annots[20 0 R]").object(20, FIELD).stream(
                21, FORM, "(left behind) Tj")
            .catalog(
                "/AcroForm<</Fields[20 0 R]/DR<</XObject<</FRM 21 0 R>>/Font<</Typed<</BaseFont/ABCDEF+Kept>>"
                    + "/ZaDb<</BaseFont/ZapfDingbats>>/Old<</BaseFont/ABCDEF+Stale>>>>>>>>");

    assertThat(cleaned(pdf).everything())
        .contains("ABCDEF+Kept", "ZapfDingbats")
        .doesNotContain("Stale", "left behind");
  }

  @Test
  void aListThatAPageSharesWithItsFormLosesWhatNeitherNames() throws IOException {
    Pdf pdf =
        Pdf.of("p", 1)
            .page(1, "/Resources 22 0 R/Annots[20 0 R]")
            .content(1, "/Drawn Do")
            .object(20, FIELD)
            .object(22, "<</XObject<</Drawn 23 0 R/Spare 24 0 R>>>>")
            .stream(23, FORM, "(drawn) Tj")
            .stream(24, FORM, "(spare) Tj")
            .catalog("/AcroForm<</Fields[20 0 R]/DR 22 0 R>>");

    assertThat(cleaned(pdf).everything()).contains("(drawn)").doesNotContain("(spare)");
  }

  @Test
  void contentThatCannotBeParsedKeepsWhatItMayNameAndNothingElse() throws IOException {
    Pdf pdf =
        Pdf.of("p", 1)
            .page(1, "/Resources<</XObject<</Drawn 23 0 R/Spare 24 0 R>>>>")
            .content(1, "(never closed /Dr#61wn Do")
            .stream(23, FORM, "(drawn) Tj")
            .stream(24, FORM, "(spare) Tj");

    assertThat(cleaned(pdf).everything()).contains("(drawn)").doesNotContain("(spare)");
  }

  @Test
  void aTemplateIsAPainterAndPrivateDataWithResourcesIsNone() {
    Pdf pdf =
        Pdf.of("p", 1).page(1, "/Own[<</Contents 23 0 R/Resources<<>>>> 24 0 R 25 0 R]").stream(
                23, "", "(a) Tj")
            .object(24, "<</Contents 23 0 R/Resources<<>>>>")
            .object(25, "<</Type/Template/MediaBox[0 0 9 9]/Contents 23 0 R/Resources<<>>>>");

    Usage usage = Usage.of(Snapshots.of(pdf.bytes()), Snapshots.PROGRESS);

    assertThat(usage.painters())
        .extracting(painter -> painter.getNameAsString(COSName.TYPE))
        .containsExactly("Page", "Template");
  }

  private static Answer cleaned(Pdf pdf) throws IOException {
    Snapshot file = Snapshots.of(pdf.bytes());
    assertThat(Usage.of(file, Snapshots.PROGRESS).dropUnusedResources()).isPositive();
    return Snapshots.written(file);
  }
}
