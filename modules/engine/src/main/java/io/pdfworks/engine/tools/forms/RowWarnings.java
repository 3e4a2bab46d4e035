package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.Warning;
import io.pdfworks.engine.run.Warnings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Passes on the warnings of a CSV's copies, and names the rows whose values do not fit. */
final class RowWarnings {
  private final Warnings warnings;
  private final int copies;
  private final Set<Integer> written = new HashSet<>();
  private final Map<String, Set<String>> rowsByMessage = new LinkedHashMap<>();

  RowWarnings(Warnings warnings, int copies) {
    this.warnings = warnings;
    this.copies = copies;
  }

  /** Rows with the same trouble share one warning, so those wait for the last copy. */
  void add(int row, Warnings ofCopy) {
    for (Warning warning : ofCopy.toList()) {
      if (warning.code().equalsIgnoreCase(Warnings.Code.VALUE_DOES_NOT_FIT.name())) {
        rowsByMessage
            .computeIfAbsent(warning.message(), _ -> new LinkedHashSet<>())
            .add(Integer.toString(row));
      } else {
        warnings.add(warning);
      }
    }
    if (written.add(row) && written.size() == copies) {
      rowsByMessage.forEach((message, rows) ->
          warnings.add(
              Warnings.Code.VALUE_DOES_NOT_FIT,
              (rows.size() == 1 ? "Row " : "Rows ") + Warnings.some(rows) + ": " + message));
    }
  }
}
