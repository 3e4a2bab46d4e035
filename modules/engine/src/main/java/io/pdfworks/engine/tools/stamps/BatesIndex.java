package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.Result;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Which file has which numbers, as CSV that a spreadsheet opens as it is. */
final class BatesIndex {
  /** A spreadsheet runs a cell that starts with one of these, full-width forms included. */
  private static final String FORMULA_STARTS = "=+-@\uff1d\uff0b\uff0d\uff20";

  /** Without the byte order mark, Excel reads UTF-8 in the system's own code page. */
  private final StringBuilder csv =
      new StringBuilder("\ufefffile,output,first,last,pages,note\r\n");

  void add(String file, String output, String first, String last, int pages) {
    addRow(file, output, first, last, Integer.toString(pages), "");
  }

  void addSkipped(String file, String reason) {
    addRow(file, "", "", "", "0", "Skipped: " + reason);
  }

  Result.Artifact toArtifact(String stem) {
    return Result.Artifact.ofText("bates-index", stem + "-index.csv", "text/csv", csv.toString());
  }

  private void addRow(String... cells) {
    csv.append(Arrays.stream(cells).map(BatesIndex::cell).collect(Collectors.joining(",")));
    csv.append("\r\n");
  }

  /** Where the list separator is a semicolon, Excel parts cells at that too, quoted or not. */
  private static String cell(String text) {
    StringBuilder safe = new StringBuilder();
    boolean mayStartCell = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (mayStartCell && FORMULA_STARTS.indexOf(c) >= 0) {
        safe.append('\'');
      }
      safe.append(c == '"' ? "\"\"" : String.valueOf(c));
      mayStartCell = ";\t\r\n".indexOf(c) >= 0 || (mayStartCell && (c <= ' ' || c == '"'));
    }
    boolean needsQuotes = text.chars().anyMatch(c -> c < ' ' || ",;\"".indexOf(c) >= 0);
    return needsQuotes ? "\"" + safe + "\"" : safe.toString();
  }
}
