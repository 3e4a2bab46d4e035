package io.pdfworks.engine.tools;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.encrypt.Lock;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.ZipWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ways in which a run can end. Each writes to the sink and gathers the warnings. */
public final class Answers {
  /**
   * One file of an answer.
   *
   * @param name safe as a file's name
   * @param pageCount 0 unless it is a PDF
   */
  public record File(String name, String mediaType, int pageCount, ZipWriter.Content content) {}

  /** A run of another tool. */
  public interface Deputy {
    Result answerTo(Sink sink) throws IOException;
  }

  private final Sink sink;
  private final InputFiles files;
  private final Warnings warnings;
  private final Progress progress;
  private final Moment now;
  private final List<Result.Artifact> artifacts = new ArrayList<>();
  private boolean rewritesPdf;

  Answers(Sink sink, InputFiles files, Warnings warnings, Progress progress, Moment now) {
    this.sink = sink;
    this.files = files;
    this.warnings = warnings;
    this.progress = progress;
    this.now = now;
  }

  public void add(Result.Artifact artifact) {
    artifacts.add(artifact);
  }

  public Result pdf(String stem, Output output) throws IOException {
    return file(pdfFile(stem + ".pdf", output.pages().size(), () -> output));
  }

  /**
   * For a tool that is asked to change the protection, and so need not warn that the input's is
   * gone.
   *
   * @param lock null for none
   */
  public Result pdfLockedWith(@Nullable Lock lock, String stem, Output output) throws IOException {
    return onePdf(
        stem, output.pages().size(), (to, _) -> PdfWriter.write(output, lock, now, to, progress));
  }

  /** The file byte for byte, so that its signatures hold. */
  public Result unchanged(String stem, Document document) throws IOException {
    return onePdf(stem, document.pages().size(), (to, _) -> document.file().input().copyTo(to));
  }

  /** A large file of a zip is made twice, and both times must give the same. */
  public File pdfFile(String name, int pageCount, Supplier<Output> output) {
    return rewritten(
        name,
        pageCount,
        (to, again) -> PdfWriter.write(output.get(), now, to, again ? progress.muted() : progress));
  }

  /** A PDF that is written afresh, and so without its input's encryption. */
  public File rewritten(String name, int pageCount, ZipWriter.Content content) {
    rewritesPdf = true;
    return new File(name, FileType.PDF.mediaType(), pageCount, content);
  }

  public Result json(String stem, JsonObject json) throws IOException {
    byte[] bytes = Utf8Encoder.of(json.toString());
    return file(
        new File(
            stem + ".json", "application/json", 0, (to, _) -> to.write(bytes, 0, bytes.length)));
  }

  public Result file(File file) throws IOException {
    progress.expectPages(file.pageCount());
    CountingSink counting = new CountingSink(sink);
    file.content().writeTo(counting, false);
    Integer pageCount = file.pageCount() == 0 ? null : file.pageCount();
    return result(file.name(), file.mediaType(), counting.size(), pageCount, List.of());
  }

  /** The one file as it is, or a zip of several. */
  public Result fileOrZip(String zipStem, List<File> all) throws IOException {
    return all.size() == 1 ? file(all.get(0)) : zip(zipStem, all);
  }

  public Result zip(String stem, List<File> all) throws IOException {
    progress.expectPages(all.stream().mapToLong(file -> Math.max(1, file.pageCount())).sum());
    ZipWriter zip = new ZipWriter(sink, now);
    List<Result.Part> parts = new ArrayList<>();
    for (File file : all) {
      ZipWriter.Stored stored = zip.add(file.name(), file.content());
      parts.add(
          new Result.Part(
              file.name(), file.mediaType(), stored.offset(), stored.size(), file.pageCount()));
      if (file.pageCount() == 0) {
        progress.pageWritten();
      }
    }
    return result(stem + ".zip", FileType.ZIP.mediaType(), zip.finish(), null, parts);
  }

  /** Leaves the whole answer, warnings included, to another tool. */
  public Result from(Deputy deputy) throws IOException {
    return deputy.answerTo(sink);
  }

  private Result onePdf(String stem, int pageCount, ZipWriter.Content content) throws IOException {
    return file(new File(stem + ".pdf", FileType.PDF.mediaType(), pageCount, content));
  }

  private Result result(
      String name,
      String mediaType,
      long size,
      @Nullable Integer pageCount,
      List<Result.Part> parts) {
    files.warnOfDamage(warnings);
    if (rewritesPdf) {
      files.warnOfLostProtection(warnings);
    }
    return new Result(
        name, mediaType, size, pageCount, parts, List.copyOf(artifacts), warnings.toList());
  }
}
