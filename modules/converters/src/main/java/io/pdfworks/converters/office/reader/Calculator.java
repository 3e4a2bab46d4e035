package io.pdfworks.converters.office.reader;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.poi.ss.usermodel.CellValue;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** Works out the formulas that libraries such as openpyxl save without their results. */
final class Calculator implements AutoCloseable {
  /** It needs the whole workbook in memory, at about a hundred times the size of the file. */
  private static final long MOST_BYTES = 3L << 20;

  private record Loaded(XSSFWorkbook book, FormulaEvaluator evaluator) {}

  private final Path file;
  private boolean hasTried;
  private @Nullable Loaded loaded;

  Calculator(Path file) {
    this.file = file;
  }

  /** Empty where POI cannot load the file or lacks a function, for which it throws many things. */
  Optional<String> resultAt(String sheet, int row, int column, UnaryOperator<String> numberFormat) {
    try {
      load();
      if (loaded == null) {
        return Optional.empty();
      }
      CellValue value =
          loaded.evaluator().evaluate(loaded.book().getSheet(sheet).getRow(row).getCell(column));
      return Optional.of(
          switch (value.getCellType()) {
            case NUMERIC -> numberFormat.apply(Double.toString(value.getNumberValue()));
            case STRING -> value.getStringValue();
            default -> value.formatAsString();
          });
    } catch (IOException | RuntimeException | StackOverflowError _) {
      return Optional.empty();
    }
  }

  @Override
  public void close() throws IOException {
    if (loaded != null) {
      loaded.book().close();
    }
  }

  private void load() throws IOException {
    if (!hasTried && Files.size(file) <= MOST_BYTES) {
      hasTried = true;
      XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(file)));
      loaded = new Loaded(book, book.getCreationHelper().createFormulaEvaluator());
    }
    hasTried = true;
  }
}
