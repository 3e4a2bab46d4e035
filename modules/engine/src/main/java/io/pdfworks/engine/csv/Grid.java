package io.pdfworks.engine.csv;

import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every row of a CSV file of which nothing is known, its titles and notes included. */
public final class Grid {
  /** Text has commas of its own, so of two that fit equally well the comma is the less likely. */
  private static final String SEPARATORS = "\t;|,";

  private static final String EXCEL_HINT = "sep=";
  private static final int ROWS_TO_JUDGE_BY = 200;

  private Grid() {}

  public static List<Row> read(String text, InputFile file, Progress progress) {
    int hintEnd = EXCEL_HINT.length() + 1;
    boolean hasHint =
        text.startsWith(EXCEL_HINT)
            && (text.startsWith("\n", hintEnd) || text.startsWith("\r", hintEnd));
    RowReader reader = new RowReader(text, hasHint ? text.charAt(hintEnd - 1) : separatorOf(text));
    List<Row> rows = new ArrayList<>();
    while (reader.hasNext()) {
      progress.checkpoint();
      Row row = reader.nextOf(file);
      if (!row.isEmpty() && !(hasHint && row.number() == 1)) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** The one that gives the most rows the same number of cells. A line break gives one column. */
  private static char separatorOf(String text) {
    char best = '\n';
    int bestRows = 0;
    for (int place = 0; place < SEPARATORS.length(); place++) {
      char separator = SEPARATORS.charAt(place);
      Map<Integer, Integer> rowsByWidth = new TreeMap<>();
      RowReader reader = new RowReader(text, separator);
      int seen = 0;
      while (seen < ROWS_TO_JUDGE_BY && reader.hasNext()) {
        Row row = reader.next();
        if (!row.isEmpty()) {
          seen++;
          rowsByWidth.merge(row.cells().size(), 1, Integer::sum);
        }
      }
      Integer uncut = rowsByWidth.remove(1);
      int rows = rowsByWidth.values().stream().mapToInt(count -> count).max().orElse(0);
      boolean cutsEnough = uncut == null || 4 * uncut <= 3 * seen;
      if (rows > bestRows && cutsEnough) {
        best = separator;
        bestRows = rows;
      }
    }
    return best;
  }
}
