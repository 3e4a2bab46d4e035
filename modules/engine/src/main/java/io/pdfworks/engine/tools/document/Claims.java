package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A file's claims to meet a standard, which go when a change breaks the standard. */
public final class Claims {
  static final String ARCHIVAL = "PDF/A";
  static final String ACCESSIBLE = "PDF/UA";

  private Claims() {}

  /**
   * Does nothing if the file makes no such claim.
   *
   * @param because goes on from the standard's name
   */
  static void withdraw(String standard, String because, Output output, Workbench bench) {
    Xmp xmp = Xmp.of(output.catalog());
    List<String> claims =
        bench.document().conformance().stream().filter(each -> each.startsWith(standard)).toList();
    if (xmp != null && !claims.isEmpty()) {
      String schema = standard.equals(ARCHIVAL) ? "pdfaid:" : "pdfuaid:";
      Xmp rest =
          xmp.without(schema + "part", schema + "conformance", schema + "rev", schema + "amd");
      output.catalog().setItem(COSName.METADATA, rest.toObject());
      warn(claims, because, bench);
    }
  }

  /** For a result without metadata, which every standard needs. */
  public static void warnOfAll(Workbench bench) {
    List<String> claims = bench.document().conformance();
    COSDictionary info = Cos.child(bench.document().file().trailer(), COSName.INFO);
    String forPrint = Text.of(info.getItem(Cos.name("GTS_PDFXVersion")));
    warn(
        claims.isEmpty() && !forPrint.isEmpty() ? List.of(Wording.quoted(forPrint)) : claims,
        "which needs metadata",
        bench);
  }

  private static void warn(List<String> claims, String because, Workbench bench) {
    if (!claims.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.CONFORMANCE_DROPPED,
              bench.document().quotedName()
                  + " says that it meets "
                  + String.join(" and ", claims)
                  + ", "
                  + because
                  + ". The result makes no such claim.");
    }
  }
}
