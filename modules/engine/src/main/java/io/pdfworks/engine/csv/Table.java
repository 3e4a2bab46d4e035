package io.pdfworks.engine.csv;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A CSV file's header, and the rows below it that have anything in them. */
public record Table(Row header, List<Row> rows) {
  /** How many rows of titles and notes may stand above the header. */
  private static final int MOST_TITLES = 50;

  /** A line break is the separator of a table with one column, whose cells may have any other. */
  private static final List<Character> SEPARATORS = List.of('\n', ',', ';', '\t', '|');

  private record Guess(char separator, Row header, long known) {
    boolean beats(Guess other) {
      return known != other.known
          ? known > other.known
          : known == 0 && header.cells().size() > other.header.cells().size();
    }
  }

  /**
   * @param isKnown whether a cell names a column that the caller expects. The row and the separator
   *     that give the most such cells make the header.
   */
  public static Table read(
      InputFile file, Predicate<String> isKnown, int mostRows, Progress progress) {
    String text = textOf(file);
    Guess best = findHeader(text, isKnown, progress);
    RowReader reader = new RowReader(text, best.separator);
    List<Row> rows = new ArrayList<>();
    while (reader.hasNext()) {
      progress.checkpoint();
      Row row = reader.nextOf(file);
      if (row.number() > best.header.number() && !row.isEmpty() && !row.repeats(best.header)) {
        requireWithinHeader(row, best.header, file);
        rows.add(row);
      }
      if (rows.size() > mostRows) {
        throw file.refusal(
            ToolException.Code.LIMIT_EXCEEDED,
            "has more than " + Wording.count(mostRows, "row") + ", which is the limit. Split it.");
      }
    }
    return new Table(best.header, rows);
  }

  /** A first or last row that is far emptier than all others may hold units, a total or a note. */
  public List<Row> unusualRows() {
    if (rows.size() < 3) {
      return List.of();
    }
    long fewest =
        rows.subList(1, rows.size() - 1).stream().mapToLong(Row::filledCells).min().orElse(0);
    return Stream.of(rows.get(0), rows.get(rows.size() - 1))
        .filter(row -> 2 * row.filledCells() <= fewest)
        .toList();
  }

  private static String textOf(InputFile file) {
    String text = TextFile.read(file, "a CSV");
    FileType type = file.type();
    boolean isText = type == FileType.UNKNOWN || type == FileType.HTML;
    if (!isText || text.indexOf('\0') >= 0) {
      throw file.refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          (isText ? "has null bytes, so it is no plain text." : "is not a CSV file.")
              + " In your spreadsheet, choose Save As and then “CSV UTF-8”.");
    }
    return text;
  }

  private static Guess findHeader(String text, Predicate<String> isKnown, Progress progress) {
    Guess best = new Guess(',', new Row(0, List.of()), 0);
    for (char separator : SEPARATORS) {
      RowReader reader = new RowReader(text, separator);
      for (int seen = 0; seen <= MOST_TITLES && reader.hasNext(); ) {
        progress.checkpoint();
        Row row = reader.next();
        if (!row.isEmpty()) {
          seen++;
          Guess guess =
              new Guess(separator, row, row.cells().stream().distinct().filter(isKnown).count());
          best = guess.beats(best) ? guess : best;
        }
      }
    }
    return best;
  }

  /** More cells than columns means that a separator in a value has shifted the rest. */
  private static void requireWithinHeader(Row row, Row header, InputFile file) {
    int columns = header.cells().size();
    if (row.cells().stream().skip(columns).anyMatch(cell -> !cell.isBlank())) {
      throw file.refusal(
          ToolException.Code.CORRUPT_FILE,
          "has "
              + Wording.count(row.cells().size(), "cell")
              + " in row "
              + row.number()
              + ", and its header has "
              + columns
              + ". Put quotation marks round a value that has the separator in it.");
    }
  }
}
