package io.pdfworks.engine.tools.reading;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.compare.Comparison;
import io.pdfworks.engine.compare.ComparisonJson;
import io.pdfworks.engine.compare.report.Report;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** What differs between two versions of a document. */
final class Compare implements Tool {
  private enum Format {
    PDF,
    JSON
  }

  private static final String JSON_TYPE = "application/json";
  private static final Option<Format> FORMAT =
      Option.withDefault(
          "format",
          OptionType.oneOf(Format.values()),
          Json.value("pdf"),
          "A report with the changed pages side by side, and the JSON as an artifact; or the JSON alone.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "compare",
            "Compare PDFs",
            "/compare-pdf",
            "edit",
            "See every word that changed between two versions, side by side.",
            List.of(FORMAT))
        .taking(Inputs.TWO_PDFS);
  }

  @Override
  public void check(Options options, int fileCount) {
    if (fileCount < 2) {
      throw new ToolException(
          ToolException.Code.INVALID_REQUEST,
          "file",
          "compare takes two files and was given one. Send the old version, and then the new one.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    List<Document> documents = bench.documents();
    // A host that must fetch the report's fonts starts the run again, so they are asked for first.
    Report report =
        bench.options().get(FORMAT) == Format.PDF
            ? new Report(bench.host(), bench.progress())
            : null;
    Comparison comparison =
        Comparison.of(
            documents.get(0), documents.get(1), bench.host(), bench.warnings(), bench.progress());
    String stem = FileNames.stem(bench.files().name(1)) + "-comparison";
    byte[] json = Utf8Encoder.of(ComparisonJson.of(comparison).toString());
    if (report == null) {
      return bench
          .answers()
          .file(
              new Answers.File(
                  stem + ".json", JSON_TYPE, 0, (to, _) -> to.write(json, 0, json.length)));
    }
    bench.answers().add(new Result.Artifact("comparison_json", stem + ".json", JSON_TYPE, json));
    return bench.answers().pdf(stem, report.of(comparison));
  }
}
