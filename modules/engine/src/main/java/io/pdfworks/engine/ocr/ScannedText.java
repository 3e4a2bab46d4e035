package io.pdfworks.engine.ocr;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.image.picture.Pictures;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.read.PdfFile;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.apache.pdfbox.cos.COSDictionary;

/** Text recognition for tools that want the words and no PDF. They need a {@code Recognizer}. */
public final class ScannedText {
  /** What Tesseract makes of foliage and fabric scores less. */
  private static final int LEAST_CONFIDENCE_IN_A_PICTURE = 60;

  private final Workbench bench;
  private final List<String> languages;

  /** The languages are the value of {@link Languages#OPTION}. */
  public ScannedText(Workbench bench, List<String> languages) {
    this.bench = bench;
    this.languages = languages;
  }

  /**
   * The document with a text layer on those of the pages that have no text, turned upright. It is
   * for reading, and not for writing. Warns of pages that timed out or were hard to read.
   *
   * @param headway hears what percentage of the pages is done
   */
  public Document searchable(Document document, List<Integer> indexes, IntConsumer headway)
      throws IOException {
    Layers layers = new Layers(bench.host(), true, false);
    Remarks remarks = new Remarks();
    new PageFeed(bench, document, Mode.SKIP_TEXT, remarks, layers::add)
        .read(indexes, languages, headway);
    remarks.forget(Remark.HAS_TEXT, Remark.NO_WORDS);
    remarks.warn(document, bench.warnings());
    List<COSDictionary> pages = new ArrayList<>(document.pages());
    layers
        .byPage()
        .keySet()
        .forEach(index -> pages.set(index, new COSDictionary(pages.get(index))));
    layers.layOver(pages::get, bench);
    PdfFile file = document.file();
    return new Document(
        new PdfFile(
            file.input(),
            file.version(),
            file.trailer(),
            file.catalog(),
            pages,
            file.missingPages(),
            file.protection(),
            file.usesObjectStreams()));
  }

  /**
   * The lines of a picture, with an empty one between paragraphs. Empty where it has none that can
   * be read with confidence.
   */
  public String of(Picture.Image image) throws IOException {
    Source source = Source.of("A picture in " + bench.files().name(0), image.bytes());
    InputFile file = new Loader(bench.limits(), bench.progress()).admit(source, 0);
    Remarks remarks = new Remarks();
    List<Line> lines = new ArrayList<>();
    Document document = Pictures.open(file, bench.imageBudget(), new Warnings());
    new PageFeed(
            bench, document, Mode.SKIP_TEXT, remarks, page -> lines.addAll(page.reading().lines()))
        .read(List.of(0), languages, _ -> {});
    remarks.forget(Remark.NO_WORDS, Remark.DOUBTFUL);
    remarks.warn(document, bench.warnings());
    lines.removeIf(line -> Line.confidenceOf(List.of(line)) < LEAST_CONFIDENCE_IN_A_PICTURE);
    return Findings.textOf(lines).strip();
  }
}
