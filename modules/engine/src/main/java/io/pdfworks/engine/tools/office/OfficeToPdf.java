package io.pdfworks.engine.tools.office;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.facilities.OfficePrinter;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Has the host's office suite print a file, and answers with that PDF once it has been read. */
public final class OfficeToPdf implements Tool {
  public static final List<Tool> ALL = List.of(new OfficeToPdf());

  private static final Option<Boolean> PDFA =
      Option.withDefault(
          "pdfa", OptionType.FLAG, Json.FALSE, "Write PDF/A-2b, which is meant for archives.");
  private static final Option<Paper> PAPER =
      Option.withDefault(
          "paper",
          OptionType.oneOf(Paper.values()),
          Json.value("a4"),
          "For CSV and text. Other files have a paper size of their own.");

  private static final List<String> MEDIA_TYPES =
      List.of(
          "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
          "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
          "application/vnd.openxmlformats-officedocument.presentationml.presentation",
          "application/msword",
          "application/vnd.ms-excel",
          "application/vnd.ms-powerpoint",
          "application/vnd.oasis.opendocument.text",
          "application/vnd.oasis.opendocument.spreadsheet",
          "application/vnd.oasis.opendocument.presentation",
          "application/rtf",
          "text/csv",
          "text/tab-separated-values",
          "text/plain");

  private OfficeToPdf() {}

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "office-to-pdf",
            "Office to PDF",
            "/office-to-pdf",
            "convert",
            "Turn a Word, Excel, PowerPoint, OpenDocument, RTF, CSV or text file into a PDF.",
            List.of(PDFA, PAPER))
        .taking(Inputs.oneOf(MEDIA_TYPES))
        .runningOn(ToolSpec.Location.SERVER);
  }

  @Override
  public List<Class<? extends Facility>> needs() {
    return List.of(OfficePrinter.class);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    OfficePrinter printer = bench.facility(OfficePrinter.class);
    Source file =
        Printable.of(bench.files().bytes(0), bench.options().get(PAPER), bench.progress());
    OfficePrinter.Order order =
        new OfficePrinter.Order(
            Passwords.forFile(bench.options(), 0),
            bench.options().get(PDFA),
            bench.limits().pages() + 1L,
            bench.limits().pipelineBytes());
    bench.progress().stage("converting", 5);
    OfficePrinter.Printout printout = printer.print(file, order, bench.progress().cancellation());
    Differences.warnOf(printout.notes(), bench.warnings());
    return bench.answers().pdf(bench.stem(), PrintedPdf.finished(printout.pdf(), bench));
  }
}
