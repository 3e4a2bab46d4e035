package io.pdfworks.engine.stamp;

import static io.pdfworks.engine.write.Claims.ARCHIVAL;
import static io.pdfworks.engine.write.Claims.PRINT;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import org.apache.pdfbox.cos.COSName;

/** The standards that an output says it meets. Stamps keep to them, or the claim is withdrawn. */
public final class Conformance {
  private final Output output;
  private final Claims claims;
  private final boolean isArchival;

  /** The output was made from the document. */
  public Conformance(Output output, Document document, Warnings warnings) {
    this.output = output;
    claims = new Claims(document, warnings);
    isArchival = output.catalog().containsKey(COSName.METADATA) && !claims.to(ARCHIVAL).isEmpty();
  }

  public Palette palette() {
    return isArchival ? Palette.CALIBRATED : Palette.DEVICE;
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
    for (String standard : standards) {
      claims.withdrawInDoubt(output, standard, cause, remedy);
    }
  }
}
