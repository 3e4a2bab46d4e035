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
   * Gives a folio for each slide or sheet, and one for a whole Word file.
   *
   * @param password empty for none
   * @param pictures whether pictures are to have their pixels
   */
  Prose read(
      Source file, String password, boolean pictures, Consumer<Warning> warnings, Monitor monitor)
      throws IOException;
}
