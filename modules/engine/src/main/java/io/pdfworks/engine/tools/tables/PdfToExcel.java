package io.pdfworks.engine.tools.tables;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.facilities.SheetWriter;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.sheets.Notation;
import io.pdfworks.engine.sheets.Workbook;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of a file as a workbook. */
public final class PdfToExcel implements Tool {
  enum Numbers {
    AUTO(null),
    DECIMAL_POINT('.'),
    DECIMAL_COMMA(','),
    TEXT(Notation.TEXT.decimal());

    private final @Nullable Character decimal;

    Numbers(@Nullable Character decimal) {
      this.decimal = decimal;
    }
  }

  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to read.");
  private static final Option<Boolean> ONE_SHEET =
      Option.withDefault(
          "oneSheet",
          OptionType.FLAG,
          Json.FALSE,
          "Puts all tables on one sheet, one below the other, and not each on its own.");
  private static final Option<Boolean> INCLUDE_TEXT =
      Option.withDefault(
          "includeText",
          OptionType.FLAG,
          Json.FALSE,
          "Keeps the text outside the tables too, a paragraph to a row.");
  private static final Option<Numbers> NUMBERS =
      Option.withDefault(
          "numbers",
          OptionType.oneOf(Numbers.values()),
          Json.value("auto"),
          "How the file writes its numbers. With text, no cell becomes a number or a date.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "pdf-to-excel",
            "PDF to Excel",
            "/pdf-to-excel",
            "convert",
            "Get the tables as sheets, with numbers that you can calculate with.",
            List.of(PAGES, ONE_SHEET, INCLUDE_TEXT, NUMBERS))
        .giving(ToolSpec.Gives.DOCUMENT)
        .runningOn(ToolSpec.Location.SERVER);
  }

  @Override
  public List<Class<? extends Facility>> needs() {
    return List.of(SheetWriter.class);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    SheetWriter writer = bench.facility(SheetWriter.class);
    Options options = bench.options();
    Prose prose = bench.prose(options.get(PAGES), false);
    boolean hasTables =
        prose.folios().stream()
            .flatMap(folio -> folio.body().stream())
            .anyMatch(Table.class::isInstance);
    if (!hasTables) {
      bench
          .warnings()
          .add(
              Warnings.Code.NO_TABLES,
              "No table was found in "
                  + bench.document().quotedName()
                  + ", so the sheet has its text, a paragraph to a row.");
    }
    List<SheetWriter.Sheet> sheets =
        new Workbook(
                options.get(ONE_SHEET),
                options.get(INCLUDE_TEXT) || !hasTables,
                options.get(NUMBERS).decimal)
            .sheetsOf(prose, bench.progress());
    return bench
        .answers()
        .file(
            new Answers.File(
                bench.stem() + ".xlsx",
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                0,
                (to, _) ->
                    writer.write(
                        sheets,
                        bench.request().timestampMillis(),
                        to,
                        bench.progress().cancellation())));
  }
}
