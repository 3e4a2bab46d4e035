package io.pdfworks.engine.csv;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.read.InputFile;
import java.util.ArrayList;
import java.util.List;

/** Cuts text into rows and cells. Spaces round a cell count only inside quotes. */
final class RowReader {
  private final String text;
  private final char separator;
  private int at;
  private int number;
  private boolean endsInQuotes;

  RowReader(String text, char separator) {
    this.text = text;
    this.separator = separator;
  }

  boolean hasNext() {
    return at < text.length();
  }

  Row next() {
    List<String> cells = new ArrayList<>();
    do {
      cells.add(Formulas.unguarded(cell()));
    } while (!isAtLineEnd() && text.charAt(at++) == separator);
    at += text.startsWith("\r\n", at) ? 2 : 1;
    return new Row(++number, cells);
  }

  /** Refuses a quote that was opened and never closed, and so took in all the rest. */
  Row nextOf(InputFile file) {
    Row row = next();
    if (endsInQuotes) {
      throw file.refusal(
          ToolException.Code.CORRUPT_FILE,
          "has a quotation mark in row "
              + row.number()
              + " that is never closed. Close or remove it.");
    }
    return row;
  }

  private String cell() {
    while (!isAtCellEnd() && text.charAt(at) <= ' ') {
      at++;
    }
    int start = at;
    // ="007" is how a spreadsheet is told to keep leading zeros.
    int quote = text.startsWith("=\"", at) ? at + 1 : at;
    if (text.startsWith("\"", quote)) {
      at = quote + 1;
      String quoted = quoted();
      if (rest().isEmpty()) {
        return quoted;
      }
      // The quotes were part of what was typed, as in "Bob" Smith.
      at = start;
    }
    return rest();
  }

  private String quoted() {
    StringBuilder cell = new StringBuilder();
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '"' && !text.startsWith("\"", at)) {
        return cell.toString();
      }
      at += c == '"' ? 1 : 0;
      cell.append(c);
    }
    endsInQuotes = true;
    return cell.toString();
  }

  private String rest() {
    int start = at;
    while (!isAtCellEnd()) {
      at++;
    }
    return text.substring(start, at).trim();
  }

  private boolean isAtCellEnd() {
    return isAtLineEnd() || text.charAt(at) == separator;
  }

  private boolean isAtLineEnd() {
    return at >= text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }
}
