package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import java.util.function.Consumer;

/** Reads docx, pptx and xlsx, which it tells apart by their content. It refuses anything else. */
public interface OfficeReader extends Facility {
  /**
   * Gives a folio for each slide or sheet, an empty one for a hidden one, and one for each page
   * that a Word file records. The first of those has all its headers and footers.
   *
   * @param password empty for none
   * @param pictures whether pictures are to have their pixels
   */
  Prose read(
      Source file, String password, boolean pictures, Consumer<Warning> warnings, Monitor monitor)
      throws IOException;
}
