package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Sink;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an Excel workbook. The same sheets and timestamp give the same bytes. */
public interface SheetWriter extends Facility {
  void write(List<Sheet> sheets, long timestampMillis, Sink to, Monitor monitor) throws IOException;

  /**
   * @param name one that Excel accepts, and that no other sheet has
   * @param columnWidths in characters
   * @param frozenRows how many stay in view at the top
   * @param cells row by row, and none over another
   */
  record Sheet(String name, List<Double> columnWidths, int frozenRows, List<Cell> cells) {}

  /** The row and the column count from 0. */
  record Cell(int row, int column, int rowSpan, int columnSpan, Value value, Style style) {}

  /** None is ever a formula. A format is in Excel's notation. */
  sealed interface Value {}

  record Words(String text) implements Value {}

  /** The number is written as in JSON. */
  record Figure(String number, String format) implements Value {}

  record Day(int year, int month, int day, String format) implements Value {}

  /** The colour of the text and the fill are {@code 0xRRGGBB}. */
  record Style(
      boolean isBold,
      boolean isItalic,
      int colour,
      @Nullable Integer fill,
      boolean isBoxed,
      Alignment alignment,
      boolean wraps) {}

  enum Alignment {
    /** Text to the left and numbers to the right. */
    USUAL,
    CENTER,
    RIGHT
  }
}
