package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import java.io.IOException;
import java.util.List;

/** Lays out a text document, a workbook or a presentation, and refuses anything else. */
public interface OfficePrinter extends Facility {
  /**
   * @param password empty for none
   * @param isArchival whether to write PDF/A
   * @param lastPage after which it may stop
   * @param mostBytes of the PDF
   */
  record Order(String password, boolean isArchival, long lastPage, long mostBytes) {
    @Override
    public String toString() {
      return "Order";
    }
  }

  record Substitute(String wanted, String used) {}

  record ShrunkSheet(String name, int percent) {}

  /**
   * Where the PDF differs from the file.
   *
   * @param hiddenSlides from 1
   * @param linkedFiles their names, without folders
   */
  record Notes(
      List<Substitute> fonts,
      List<Integer> hiddenSlides,
      List<String> hiddenSheets,
      List<ShrunkSheet> shrunkSheets,
      List<String> linkedFiles,
      boolean hasMacros,
      boolean wasLocked) {}

  record Printout(Source pdf, Notes notes) {}

  Printout print(Source file, Order order, Monitor monitor) throws IOException;
}
