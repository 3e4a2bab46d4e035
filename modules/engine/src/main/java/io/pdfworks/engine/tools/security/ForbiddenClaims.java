package io.pdfworks.engine.tools.security;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** PDF/A and PDF/X forbid encryption. PDF/UA allows it as long as screen readers may read. */
final class ForbiddenClaims {
  private static final String PRINT_VERSION = "GTS_PDFXVersion";
  private static final String PRINT_LEVEL = "GTS_PDFXConformance";

  private ForbiddenClaims() {}

  static void withdraw(Output output, Document document, Warnings warnings) {
    List<String> claims = new ArrayList<>(document.conformance());
    claims.removeIf(claim -> claim.startsWith("PDF/UA"));
    // The oldest parts of PDF/X make their claim in the information dictionary alone.
    if (output.info().containsKey(PRINT_VERSION)
        && claims.stream().noneMatch(claim -> claim.startsWith("PDF/X"))) {
      claims.add("PDF/X");
    }
    if (claims.isEmpty()) {
      return;
    }
    output.info().removeItem(Cos.name(PRINT_VERSION));
    output.info().removeItem(Cos.name(PRINT_LEVEL));
    Xmp xmp = Xmp.of(output.catalog());
    if (xmp != null) {
      Xmp rest =
          xmp.without("pdfaid:part", "pdfaid:conformance", "pdfaid:amd", "pdfaid:rev")
              .without("pdfxid:" + PRINT_VERSION, "pdfx:" + PRINT_VERSION, "pdfx:" + PRINT_LEVEL);
      output.catalog().setItem(COSName.METADATA, rest.toObject());
    }
    warnings.add(
        Warnings.Code.CONFORMANCE_DROPPED,
        document.quotedName()
            + " says that it meets "
            + String.join(" and ", claims)
            + ", where encryption is forbidden. The result makes no such claim.");
  }
}
