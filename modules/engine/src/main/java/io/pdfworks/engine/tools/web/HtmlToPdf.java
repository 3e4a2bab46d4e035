package io.pdfworks.engine.tools.web;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** Has a browser print the file, and writes what that gives afresh. */
final class HtmlToPdf implements Tool {
  private static final String TEXT_EXTENSION = "(?i)\\.(x?html?|md|markdown|txt)$";

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "html-to-pdf",
            "HTML to PDF",
            "/html-to-pdf",
            "convert",
            "Print a web page or Markdown, alone or zipped with its pictures and styles.",
            PrintOptions.ALL)
        .taking(Inputs.oneOf(List.of("text/html", "text/markdown", FileType.ZIP.mediaType())))
        .runningOn(ToolSpec.Location.SERVER);
  }

  @Override
  public void check(Options options, int fileCount) {
    PrintOptions.check(options);
  }

  @Override
  public List<Class<? extends Facility>> needs() {
    return List.of(WebPrinter.class);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    InputFile file = bench.files().bytes(0);
    requirePrintable(file);
    String name = FileNames.title(file.source().name());
    String title = name.replaceFirst(TEXT_EXTENSION + "|\\.zip$", "");
    bench.progress().stage("converting", 10);
    byte[] pdf =
        bench
            .facility(WebPrinter.class)
            .print(
                file.source(),
                order(bench, name, title),
                bench.warnings()::add,
                bench.progress().cancellation());
    bench.progress().stage("writing", 80);
    Loader loader = new Loader(bench.limits(), bench.progress().muted());
    Document printed = new Document(loader.open(loader.admit(Source.of(name, pdf), 0), ""));
    Output output = bench.copyOf(printed);
    // The browser gives its own clock's time, and describes the server's system.
    output.info().removeItem(COSName.CREATION_DATE);
    output.info().setItem(COSName.CREATOR, Text.toString("PDFWorks"));
    return bench
        .answers()
        .pdf(FileNames.stem(title), DeadLinks.disarm(printed, output, bench.warnings()));
  }

  private static WebPrinter.Order order(Workbench bench, String name, String title) {
    String date = bench.now().asRfc3339().split("T", -1)[0];
    return new WebPrinter.Order(
        name,
        bench.options().find(PrintOptions.ENTRY).orElse(""),
        title,
        PrintOptions.layout(bench.options(), date, name),
        bench.request().timestampMillis(),
        bench.limits().pages() + 1,
        Math.min(bench.limits().fileBytes(), bench.limits().pipelineBytes()));
  }

  private static void requirePrintable(InputFile file) {
    file.requireContent();
    FileType type = file.type();
    byte[] first = new byte[1];
    file.read(0, first, 0, 1);
    boolean onlyMentionsPdf =
        type == FileType.PDF && first[0] != '%' && !file.source().name().endsWith(".pdf");
    String remedy =
        switch (type) {
          case HTML, ZIP, UNKNOWN -> "";
          case PDF -> onlyMentionsPdf ? "" : "It is a PDF already.";
          case LEGACY_OFFICE, RTF -> "Use office-to-pdf for it.";
          default -> "Use images-to-pdf for a picture.";
        };
    if (!remedy.isEmpty()) {
      throw file.refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE, "is not HTML, Markdown or a zip. " + remedy);
    }
  }
}
