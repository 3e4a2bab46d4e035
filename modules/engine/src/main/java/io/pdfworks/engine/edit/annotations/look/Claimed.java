package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.write.Claims;
import org.apache.pdfbox.cos.COSName;

/** Withdraws a claim to a standard that a newly drawn appearance may break. */
public final class Claimed {
  private static final int RGB = 3;

  private Claimed() {}

  public static void allowFor(Desk desk, Annotation annotation) {
    Conformance conformance = Standards.of(desk).conformance();
    // An annotation's colours are device colours, which PDF/A allows only for a named device.
    boolean namesRgbDevice =
        Cos.dictionaries(desk.file().catalog(), COSName.OUTPUT_INTENTS).stream()
            .anyMatch(
                intent -> Cos.child(intent, COSName.DEST_OUTPUT_PROFILE).getInt(COSName.N) == RGB);
    if (!namesRgbDevice
        || annotation.numbers(COSName.C).length > RGB
        || annotation.numbers(COSName.IC).length > RGB) {
      conformance.withdraw("an annotation's colours", "", Claims.ARCHIVAL, Claims.PRINT);
    } else if (annotation.is("Highlight")) {
      conformance.withdraw(
          "a highlight", " Underline the text to keep it.", Claims.ARCHIVAL + "-1");
    } else if (annotation.opacity() < 1) {
      conformance.allowForTransparency();
    }
  }
}
