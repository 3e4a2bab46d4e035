package io.pdfworks.engine.stamp;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.write.Output;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** The standards that an output says it meets. Stamps keep to them, or the claim is withdrawn. */
public final class Conformance {
  private static final String ARCHIVAL = "PDF/A";
  private static final String PRINT = "PDF/X";

  private final Output output;
  private final Document document;
  private final Warnings warnings;
  private final List<String> claims;

  /** The output was made from the document. */
  public Conformance(Output output, Document document, Warnings warnings) {
    this.output = output;
    this.document = document;
    this.warnings = warnings;
    claims = output.catalog().containsKey(COSName.METADATA) ? document.conformance() : List.of();
  }

  public Palette palette() {
    return claims.stream().anyMatch(claim -> claim.startsWith(ARCHIVAL))
        ? Palette.CALIBRATED
        : Palette.DEVICE;
  }

  public void allowFor(Color color) {
    if (!color.isGray()) {
      withdraw("an RGB colour", " Use a gray to keep it.", PRINT);
    }
  }

  /** Later parts of PDF/A allow it where the file says in which colour space to blend. */
  public void allowForTransparency() {
    boolean canBlend = !Cos.dictionaries(output.catalog(), COSName.OUTPUT_INTENTS).isEmpty();
    withdraw(
        "transparency",
        " Use an opacity of 1 to keep it.",
        canBlend ? ARCHIVAL + "-1" : ARCHIVAL,
        PRINT + "-1",
        PRINT + "-3");
  }

  /** Nothing checks its colours and fonts. */
  public void allowForArtwork() {
    withdraw("the content of another file", "", ARCHIVAL, PRINT);
  }

  private void withdraw(String cause, String remedy, String... standards) {
    for (String claim : claims) {
      Xmp xmp =
          Arrays.stream(standards).anyMatch(claim::startsWith) ? Xmp.of(output.catalog()) : null;
      if (xmp != null) {
        output.catalog().setItem(COSName.METADATA, without(claim, xmp).toObject());
        warnings.add(
            Warnings.Code.CONFORMANCE_DROPPED,
            document.quotedName()
                + " says that it meets "
                + claim
                + ", which "
                + cause
                + " can break, so the result makes no such claim."
                + remedy);
      }
    }
  }

  private Xmp without(String claim, Xmp xmp) {
    if (claim.startsWith(ARCHIVAL)) {
      return xmp.without("pdfaid:part", "pdfaid:conformance", "pdfaid:amd", "pdfaid:rev");
    }
    List.of("GTS_PDFXVersion", "GTS_PDFXConformance")
        .forEach(key -> output.info().removeItem(Cos.name(key)));
    return xmp.without(
        "pdfxid:GTS_PDFXVersion", "pdfx:GTS_PDFXVersion", "pdfx:GTS_PDFXConformance");
  }
}
