package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.csv.CsvWriter;
import java.util.List;

/** Which file has which numbers, as CSV. */
final class BatesIndex {
  private final CsvWriter csv =
      new CsvWriter().row(List.of("file", "output", "first", "last", "pages", "note"));

  void add(String file, String output, String first, String last, int pages) {
    csv.row(List.of(file, output, first, last, Integer.toString(pages), ""));
  }

  void addSkipped(String file, String reason) {
    csv.row(List.of(file, "", "", "", "0", "Skipped: " + reason));
  }

  Result.Artifact toArtifact(String stem) {
    return Result.Artifact.ofText(
        "bates-index", stem + "-index.csv", CsvWriter.MEDIA_TYPE, csv.text());
  }
}
