package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.image.picture.Pictures;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;

/** Opens the files of a tool that takes pictures as well as PDFs. */
public final class PicturesOrPdfs {
  private PicturesOrPdfs() {}

  /** A picture has a page for each of its frames. */
  public static Document open(Workbench bench, int index) {
    InputFile file = bench.files().bytes(index);
    return Pictures.isPicture(file)
        ? Pictures.open(file, bench.imageBudget(), bench.warnings())
        : bench.files().pdf(index);
  }
}
