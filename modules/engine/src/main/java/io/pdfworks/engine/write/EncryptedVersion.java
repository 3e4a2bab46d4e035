package io.pdfworks.engine.write;

import io.pdfworks.engine.cos.Cos;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * Revision 6 of the security handler is part of PDF 2.0, and of 1.7 by Adobe's eighth extension.
 */
final class EncryptedVersion {
  private static final COSName ADOBE = Cos.name("ADBE");
  private static final String LEVEL = "ExtensionLevel";
  private static final int BASE_VERSION = 17;
  private static final int LEAST_LEVEL = 8;

  private EncryptedVersion() {}

  /** Gives the version for the header. */
  static int declare(COSDictionary catalog, int version) {
    COSDictionary extensions = new COSDictionary(Cos.child(catalog, COSName.EXTENSIONS));
    if (version <= BASE_VERSION && Cos.child(extensions, ADOBE).getInt(LEVEL) < LEAST_LEVEL) {
      COSDictionary extension = new COSDictionary();
      extension.setName(COSName.BASE_VERSION, "1.7");
      extension.setInt(LEVEL, LEAST_LEVEL);
      extensions.setItem(ADOBE, extension);
      catalog.setItem(COSName.EXTENSIONS, extensions);
    }
    return Math.max(version, BASE_VERSION);
  }
}
