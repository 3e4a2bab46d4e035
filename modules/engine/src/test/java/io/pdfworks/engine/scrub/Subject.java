package io.pdfworks.engine.scrub;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Snapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A file in the middle of a redaction. */
final class Subject {
  static final Progress PROGRESS = new Progress(Monitor.NONE);

  final Snapshot file;
  final Tally tally = new Tally();
  final Warnings warnings = new Warnings();

  Subject(Pdf pdf) {
    Document document = open(pdf.bytes());
    Output output =
        Assembler.assemble(
            Pick.run(document, 0, document.pages().size()), BookmarkPolicy.KEEP, warnings);
    file = new Snapshot(output, Moment.ofEpochMillis(Run.NOW), PROGRESS);
  }

  static Query terms(String... terms) {
    return Query.of(List.of(terms), List.of(), List.of(), false, false);
  }

  static Query pattern(String pattern) {
    return Query.of(List.of(), List.of(pattern), List.of(), false, false);
  }

  /** Runs both steps, and requires that the scan then finds nothing. */
  static Answer scrubbed(Pdf pdf, Query query) throws IOException {
    Subject subject = new Subject(pdf);
    subject.scrubber(query).dropHiddenData(false);
    subject.scrubber(query).scrubStrings();
    assertThat(subject.survivors(query, false)).isEmpty();
    return subject.written();
  }

  Scrubber scrubber(Query query) {
    return new Scrubber(file, query, tally, warnings, PROGRESS);
  }

  COSDictionary annotation(int page, int index) {
    return Cos.dictionaries(file.pages().get(page - 1), COSName.ANNOTS).get(index);
  }

  List<Survivor> survivors(Query query, boolean keepAttachments) throws IOException {
    return StringScan.survivors(open(written().bytes), query, keepAttachments, PROGRESS);
  }

  Answer written() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PdfWriter.write(
        file, new PdfWriter.Style(false, Deflate.QUICK), stream -> stream, out::write, PROGRESS);
    Result result =
        new Result(
            "a.pdf", "application/pdf", out.size(), null, List.of(), List.of(), warnings.toList());
    return new Answer(result, out.toByteArray());
  }

  static Document open(byte[] bytes) {
    Loader loader = new Loader(Limits.DEFAULT, PROGRESS);
    return new Document(loader.open(loader.admit(Source.of("a.pdf", bytes), 0), ""));
  }
}
