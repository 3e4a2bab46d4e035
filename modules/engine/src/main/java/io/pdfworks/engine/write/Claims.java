package io.pdfworks.engine.write;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Xmp;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A file's claims to meet a standard, which go with a warning when a change breaks it. */
public final class Claims {
  public static final String ARCHIVAL = "PDF/A";
  public static final String ACCESSIBLE = "PDF/UA";
  public static final String PRINT = "PDF/X";

  // The oldest parts of PDF/X make their claim in the information dictionary alone.
  private static final String PRINT_VERSION = "GTS_PDFXVersion";
  private static final String PRINT_LEVEL = "GTS_PDFXConformance";

  private final Document document;
  private final Warnings warnings;
  private final List<String> made;

  public Claims(Document document, Warnings warnings) {
    this.document = document;
    this.warnings = warnings;
    made = document.conformance();
  }

  /** The standard may name a part, as in {@code PDF/A-1}. */
  public List<String> to(String standard) {
    return made.stream().filter(claim -> claim.startsWith(standard)).toList();
  }

  /** Does nothing if there is no such claim. The reason goes on from the standard's name. */
  public void withdraw(Output output, String standard, String reason) {
    withdrawSaying(output, standard, ending(reason));
  }

  /** For a change that is not checked against the standard. The remedy may be empty. */
  public void withdrawInDoubt(Output output, String standard, String cause, String remedy) {
    withdrawSaying(
        output,
        standard,
        "which " + cause + " can break, so the result makes no such claim." + remedy);
  }

  /** PDF/UA allows encryption, as long as screen readers may read. */
  public void withdrawForEncryption(Output output) {
    List<String> claims = new ArrayList<>(made);
    claims.removeAll(to(ACCESSIBLE));
    if (output.info().containsKey(PRINT_VERSION) && to(PRINT).isEmpty()) {
      claims.add(PRINT);
    }
    if (!claims.isEmpty()) {
      erase(output, ARCHIVAL);
      erase(output, PRINT);
      warn(claims, ending("where encryption is forbidden"));
    }
  }

  /** For a result without metadata, which every standard needs. */
  public void warnOfAll() {
    COSDictionary info = Cos.child(document.file().trailer(), COSName.INFO);
    String forPrint = Text.of(info.getItem(Cos.name(PRINT_VERSION)));
    if (!made.isEmpty() || !forPrint.isEmpty()) {
      warn(
          made.isEmpty() ? List.of(Wording.quoted(forPrint)) : made,
          ending("which needs metadata"));
    }
  }

  private void withdrawSaying(Output output, String standard, String ending) {
    List<String> claims = to(standard);
    if (!claims.isEmpty() && Xmp.of(output.catalog()) != null) {
      erase(output, standard);
      warn(claims, ending);
    }
  }

  private static void erase(Output output, String standard) {
    if (standard.startsWith(PRINT)) {
      output.info().removeItem(Cos.name(PRINT_VERSION));
      output.info().removeItem(Cos.name(PRINT_LEVEL));
      eraseXmp(output, "pdfxid:" + PRINT_VERSION, "pdfx:" + PRINT_VERSION, "pdfx:" + PRINT_LEVEL);
    } else {
      String schema = standard.startsWith(ARCHIVAL) ? "pdfaid:" : "pdfuaid:";
      eraseXmp(output, schema + "part", schema + "conformance", schema + "amd", schema + "rev");
    }
  }

  private static void eraseXmp(Output output, String... properties) {
    Xmp xmp = Xmp.of(output.catalog());
    if (xmp != null) {
      output.catalog().setItem(COSName.METADATA, xmp.without(properties).toObject());
    }
  }

  private static String ending(String reason) {
    return reason + ". The result makes no such claim.";
  }

  private void warn(List<String> claims, String ending) {
    warnings.add(
        Warnings.Code.CONFORMANCE_DROPPED,
        document.quotedName()
            + " says that it meets "
            + String.join(" and ", claims)
            + ", "
            + ending);
  }
}
