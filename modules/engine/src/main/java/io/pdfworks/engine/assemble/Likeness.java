package io.pdfworks.engine.assemble;

import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** Some pages of a file as a PDF for a renderer, with only what bears on how they look. */
public final class Likeness {
  /** What in a catalog bears on how pages look. Attachments would be copied for every page. */
  private static final Set<COSName> SHOWN =
      Set.of(
          COSName.TYPE,
          COSName.PAGES,
          COSName.OCPROPERTIES,
          COSName.ACRO_FORM,
          COSName.OUTPUT_INTENTS);

  private Likeness() {}

  public static Output of(Document document, List<Integer> indexes) {
    // That this PDF loses links or a signature is nothing to an image.
    Warnings unheard = new Warnings();
    Output pages = Assembler.assemble(Pick.pages(document, indexes), BookmarkPolicy.DROP, unheard);
    pages.catalog().keySet().retainAll(SHOWN);
    return pages;
  }
}
