package io.pdfworks.engine.csv;

import java.util.List;
import java.util.stream.Collectors;

/** Writes CSV that a spreadsheet opens as it is, with every cell as text and none as a formula. */
public final class CsvWriter {
  public static final String MEDIA_TYPE = "text/csv";

  /** Without the byte order mark, Excel reads UTF-8 in the system's own code page. */
  private final StringBuilder csv = new StringBuilder("\ufeff");

  public CsvWriter row(List<String> cells) {
    csv.append(cells.stream().map(CsvWriter::cell).collect(Collectors.joining(","))).append("\r\n");
    return this;
  }

  public String text() {
    return csv.toString();
  }

  private static String cell(String text) {
    String safe = Formulas.guarded(text);
    boolean needsQuotes =
        text.startsWith(" ")
            || text.endsWith(" ")
            || text.chars().anyMatch(c -> c < ' ' || ",;\"".indexOf(c) >= 0);
    return needsQuotes ? "\"" + safe.replace("\"", "\"\"") + "\"" : safe;
  }
}
