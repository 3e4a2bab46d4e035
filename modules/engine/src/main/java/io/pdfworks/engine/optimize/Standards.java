package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** What the standards that a file claims to meet forbid us. */
record Standards(List<String> claims) {
  static Standards of(Document document) {
    List<String> claims = new ArrayList<>(document.conformance());
    String printing =
        Text.of(
            Cos.child(document.file().trailer(), COSName.INFO)
                .getItem(Cos.name("GTS_PDFXVersion")));
    if (!printing.isEmpty()) {
      claims.add(printing);
    }
    return new Standards(claims);
  }

  boolean predateObjectStreams() {
    return isFirstArchival() || claims.stream().anyMatch(claim -> claim.matches("PDF/X-[123].*"));
  }

  /** PDF/A-1 wants its metadata uncompressed, and an exact list of each subset's glyphs. */
  boolean isFirstArchival() {
    return claims.stream().anyMatch(claim -> claim.startsWith("PDF/A-1"));
  }
}
