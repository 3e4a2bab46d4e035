package io.pdfworks.engine.tools.tables;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.facilities.SheetWriter;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** The tables of a file as a workbook. */
public final class PdfToExcel implements Tool {
  enum Numbers {
    AUTO,
    DECIMAL_POINT,
    DECIMAL_COMMA,
    TEXT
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
    bench.facility(SheetWriter.class);
    throw new ToolException(ToolException.Code.UNAVAILABLE, null, "No workbook can be written.");
  }
}
