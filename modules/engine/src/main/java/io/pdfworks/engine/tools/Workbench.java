package io.pdfworks.engine.tools;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.analysis.Analysis;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.picture.Pictures;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** What a tool works with during one run. */
public record Workbench(
    Request request,
    Options options,
    InputFiles files,
    Answers answers,
    Warnings warnings,
    Progress progress,
    Limits limits,
    Moment now,
    Host host) {

  public static Workbench of(
      Request request, Options options, Limits limits, Host host, Sink sink, Monitor monitor) {
    Progress progress = new Progress(monitor);
    Moment now = Moment.ofEpochMillis(request.timestampMillis());
    Warnings warnings = new Warnings();
    InputFiles files = new InputFiles(request.files(), options, limits, progress);
    Answers answers = new Answers(sink, files, warnings, progress, now);
    return new Workbench(request, options, files, answers, warnings, progress, limits, now, host);
  }

  /** The first file. */
  public Document document() {
    return files.pdf(0);
  }

  public List<Document> documents() {
    return IntStream.range(0, files.count()).mapToObj(files::pdf).toList();
  }

  /** A picture has a page for each of its frames. */
  public Document pictureOrPdf(int index) {
    InputFile file = files.bytes(index);
    return Pictures.isPicture(file)
        ? Pictures.open(file, imageBudget(), warnings)
        : files.pdf(index);
  }

  /** Refuses the run where the host lacks it. */
  public <T extends Facility> T facility(Class<T> kind) {
    return Admission.require(host, kind);
  }

  public ImageBudget imageBudget() {
    return new ImageBudget(limits.imageMegapixels(), progress);
  }

  /** The first file's name, safe to build other names on. */
  public String stem() {
    return FileNames.stem(files.name(0));
  }

  /** The first file's name with a word added: {@code report-rotated}. */
  public String stemWith(String word) {
    return stem() + "-" + word;
  }

  public List<Integer> indexes(PageRanges ranges, Document document) {
    return ranges.in(document.file(), limits.pages());
  }

  /** The first file as prose: those of its pages, each once and in order. */
  public Prose prose(PageRanges pages, boolean pictures) {
    Document document = document();
    return new Analysis(document, host, progress, warnings, imageBudget())
        .read(
            pages.orAll().setIn(document.file().input(), document.pages().size(), limits.pages()),
            pictures);
  }

  /**
   * Call this while gathering pages, so that a greedy request is refused before it fills memory.
   */
  public void requireWithinPageLimit(long pages) {
    if (pages > limits.pages()) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          null,
          "The result would have more than "
              + Wording.count(limits.pages(), "page")
              + ", which is the limit. Make it in parts.");
    }
  }

  public Output assemble(List<Pick> pages, BookmarkPolicy bookmarks) {
    if (pages.isEmpty()) {
      throw new ToolException(
          ToolException.Code.NO_PAGES_LEFT,
          null,
          "That would leave no page, and a PDF needs at least one. Change the choice of pages.");
    }
    requireWithinPageLimit(pages.size());
    return Assembler.assemble(pages, bookmarks, warnings);
  }

  /** All of a file, to change before it is written. */
  public Output copyOf(Document document) {
    return assemble(Pick.run(document, 0, document.pages().size()), BookmarkPolicy.KEEP);
  }

  public Result answerPdf(String stem, List<Pick> pages) throws IOException {
    return answers.pdf(stem, assemble(pages, BookmarkPolicy.KEEP));
  }

  public long sizeOf(Output output) throws IOException {
    return PdfWriter.write(output, now, Sink.NOWHERE, progress.muted());
  }
}
