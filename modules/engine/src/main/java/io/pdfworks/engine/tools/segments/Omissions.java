package io.pdfworks.engine.tools.segments;

import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.stream.Stream;

/** Says what Markdown has no place for. */
final class Omissions {
  private Omissions() {}

  static void warn(Prose prose, boolean arePicturesRead, String quotedName, Warnings warnings) {
    long pictures = 0;
    boolean hasRunningLines = false;
    for (Folio folio : prose.folios()) {
      pictures +=
          folio.isScan() ? 0 : folio.body().stream().filter(Picture.class::isInstance).count();
      // A bare page number is not missed.
      hasRunningLines |=
          Stream.concat(folio.head().stream(), folio.foot().stream())
              .anyMatch(line -> line.text().chars().anyMatch(c -> Scripts.isLetter((char) c)));
    }
    if (pictures > 0) {
      warnings.add(
          Warnings.Code.IMAGES_SKIPPED,
          quotedName
              + " has "
              + Wording.count(pictures, "picture")
              + ", and Markdown holds only text."
              + (arePicturesRead ? "" : " To read the text in pictures, set processImages."));
    }
    if (hasRunningLines) {
      warnings.add(
          Warnings.Code.RUNNING_LINES_DROPPED,
          "The running headers and footers of " + quotedName + " were left out.");
    }
  }
}
