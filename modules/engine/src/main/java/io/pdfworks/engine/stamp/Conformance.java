package io.pdfworks.engine.stamp;

import static io.pdfworks.engine.write.Claims.ARCHIVAL;
import static io.pdfworks.engine.write.Claims.PRINT;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.Snapshot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** The standards that an output says it meets. Stamps keep to them, or the claim is withdrawn. */
public final class Conformance {
  private final Output output;
  private final Claims claims;
  private final boolean isArchival;
  private final Set<String> withdrawn = new HashSet<>();

  /** The output was made from the document. */
  public Conformance(Output output, Document document, Warnings warnings) {
    this.output = output;
    claims = new Claims(document, warnings);
    isArchival = output.catalog().containsKey(COSName.METADATA) && !claims.to(ARCHIVAL).isEmpty();
  }

  /**
   * Claims stand in a file's catalog and information dictionary, so those are all that it takes.
   */
  public static Conformance of(Snapshot file, Document document, Warnings warnings) {
    Output head =
        new Output(file.catalog(), file.info(), (_, same) -> same, List.of(), 0, false, "");
    return new Conformance(head, document, warnings);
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

  /** Nothing checks its colours against the device that the file was made for. */
  public void allowForPicture() {
    withdraw("an added picture", "", ARCHIVAL, PRINT);
  }

  /** What is added has no place in the file's structure. The cause reads like "added text". */
  public void allowForUntagged(String cause) {
    withdraw(
        cause + " without tags",
        "",
        Claims.ACCESSIBLE,
        ARCHIVAL + "-1a",
        ARCHIVAL + "-2a",
        ARCHIVAL + "-3a");
  }

  /** The standards are those of {@link Claims}. The remedy is empty or starts with a space. */
  public void withdraw(String cause, String remedy, String... standards) {
    for (String standard : standards) {
      // One cause is enough to tell.
      if (withdrawn.addAll(claims.to(standard))) {
        claims.withdrawInDoubt(output, standard, cause, remedy);
      }
    }
  }
}
