package io.pdfworks.converters.office.reader;

import java.util.Locale;
import org.apache.poi.ss.usermodel.DataFormatter;

/** Shows a number as Excel does. */
final class Numbers {
  private final DataFormatter formatter = new DataFormatter(Locale.US);
  private final boolean countsFrom1904;

  Numbers(boolean countsFrom1904) {
    this.countsFrom1904 = countsFrom1904;
  }

  /** What is no number, or has a format that cannot be read, stays as it is stored. */
  String shown(String stored, String format) {
    try {
      return formatter
          .formatRawCellContents(Double.parseDouble(stored), -1, format, countsFrom1904)
          .strip();
    } catch (IllegalArgumentException | ArithmeticException | IllegalStateException _) {
      return stored;
    }
  }
}
