package io.pdfworks.engine.tools.segments;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.analysis.Analysis;
import io.pdfworks.engine.csv.TextFile;
import io.pdfworks.engine.facilities.OfficeReader;
import io.pdfworks.engine.facilities.WebReader;
import io.pdfworks.engine.markdown.Manuscript;
import io.pdfworks.engine.markdown.MarkdownWriter;
import io.pdfworks.engine.ocr.Languages;
import io.pdfworks.engine.ocr.ScannedText;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.search.Alphabet;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Reads the run's file, whatever it is, into Markdown. */
final class Intake {
  /** Recognizing scans takes the bar this far. */
  private static final int SCANS_PERCENT = 50;

  private final Workbench bench;
  private final InputFile file;
  private final boolean readsPictures;

  private Intake(Workbench bench) {
    this.bench = bench;
    file = bench.files().bytes(0);
    readsPictures = bench.options().get(Reading.PROCESS_IMAGES);
  }

  static Manuscript read(Workbench bench) throws IOException {
    bench.progress().stage("converting", 0);
    return new Intake(bench).manuscript();
  }

  private Manuscript manuscript() throws IOException {
    Monitor monitor = bench.progress().cancellation();
    Consumer<Warning> warnings = bench.warnings()::add;
    String password = Passwords.forFile(bench.options(), 0);
    return switch (Format.of(file)) {
      case PDF -> written(pdf());
      case OFFICE ->
          written(
              chosen(
                  bench
                      .facility(OfficeReader.class)
                      .read(file.source(), password, readsPictures, warnings, monitor)));
      case HTML ->
          written(
              chosen(
                  bench
                      .facility(WebReader.class)
                      .read(file.source(), readsPictures, warnings, monitor)));
      case TEXT -> written(chosen(PlainProse.of(text(), bench.progress())));
      case MARKDOWN -> Manuscript.of(indexes(1).isEmpty() ? "" : text());
    };
  }

  private Prose pdf() throws IOException {
    Document document = bench.document();
    List<Integer> indexes = indexes(document.pages().size());
    if (bench.options().get(Reading.OCR)) {
      IntConsumer headway = percent -> bench.progress().working(SCANS_PERCENT * percent / 100);
      document = scannedText().searchable(document, indexes, headway);
    }
    return new Analysis(
            document, bench.host(), bench.progress(), bench.warnings(), bench.imageBudget())
        .read(indexes, readsPictures);
  }

  private String text() {
    String text = TextFile.read(file, "text and Markdown");
    if (TextFile.isBinary(text)) {
      throw file.refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE, "is of an unknown kind. " + Format.CHOICE);
    }
    if (text.chars().allMatch(Alphabet::isBlank)) {
      throw file.refusal(
          ToolException.Code.EMPTY_FILE, "has no text in it. Save or download it again.");
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  private Prose chosen(Prose prose) {
    return prose.with(indexes(prose.folios().size()).stream().map(prose.folios()::get).toList());
  }

  private List<Integer> indexes(int count) {
    return bench.options().get(Reading.PAGES).orAll().setIn(file, count, bench.limits().pages());
  }

  private Manuscript written(Prose read) throws IOException {
    Prose prose = readsPictures ? withPicturesRead(read) : read;
    Omissions.warn(prose, readsPictures, file.quotedName(), bench.warnings());
    return MarkdownWriter.write(prose, bench.progress());
  }

  /** The text of each picture follows it. */
  private Prose withPicturesRead(Prose prose) throws IOException {
    ScannedText reader = scannedText();
    List<Folio> folios = new ArrayList<>();
    for (Folio folio : prose.folios()) {
      List<Element> body = new ArrayList<>();
      for (Element element : folio.body()) {
        body.add(element);
        if (element instanceof Picture picture
            && picture.labels().isEmpty()
            && picture.pixels() != null) {
          Picture.Image image = picture.pixels().load();
          for (String text : (image == null ? "" : reader.of(image)).split("\n\n", -1)) {
            body.add(Paragraph.of(text));
          }
        }
      }
      folios.add(folio.with(body));
    }
    return prose.with(folios);
  }

  private ScannedText scannedText() {
    return new ScannedText(bench, bench.options().get(Languages.OPTION));
  }
}
