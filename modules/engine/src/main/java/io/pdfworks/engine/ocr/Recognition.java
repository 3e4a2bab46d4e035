package io.pdfworks.engine.ocr;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.image.picture.Pictures;
import io.pdfworks.engine.layout.Straightener;
import io.pdfworks.engine.read.PdfFile;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Snapshot;
import io.pdfworks.engine.write.ZipWriter;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** One run of the tool: reads the pages, then writes the file with their text layers. */
public final class Recognition {
  /** The share of the run that lies before and after the reading, in per cent. */
  private static final int OPENING = 10;

  private static final int WRITING = 5;

  public record Settings(List<String> languages, Mode mode, boolean autoRotate, boolean deskew) {}

  private final Workbench bench;
  private final Document document;
  private final Settings settings;
  private final Layers layers;
  private final Findings findings = new Findings();
  private final Remarks remarks = new Remarks();
  private final SortedMap<Integer, Double> tilts = new TreeMap<>();

  public Recognition(Workbench bench, Document document, Settings settings) {
    this.bench = bench;
    this.document = document;
    this.settings = settings;
    layers = new Layers(bench.host(), settings.autoRotate(), settings.deskew());
  }

  public Result answer(List<Integer> indexes) throws IOException {
    report(0);
    new PageFeed(bench, document, settings.mode(), remarks, this::keep)
        .read(indexes, settings.languages(), this::report);
    remarks.warn(document, bench.warnings());
    String stem = bench.stemWith("ocr");
    bench.answers().add(findings.text(stem, document.pages().size()));
    bench.answers().add(findings.words(stem));
    bench.progress().stage("writing", 100 - WRITING);
    return layers.byPage().isEmpty() ? asItWas(stem) : withLayers(stem);
  }

  private void report(int percent) {
    bench.progress().stage("recognizing", OPENING + (100 - OPENING - WRITING) * percent / 100);
  }

  private void keep(PageFeed.Page page) {
    int index = page.reading().id();
    Layer layer = layers.add(page);
    Matrix move = Matrix.IDENTITY;
    if (layer != null && layer.tilt() != 0) {
      tilts.put(index, layer.tilt());
      move = Straightener.turning(PageFrame.of(document.pages().get(index)), layer.tilt());
    }
    if (!findings.add(page, move)) {
      remarks.add(Remark.UNLISTED, index);
    }
  }

  /** A sound PDF comes back byte for byte, so that its signatures hold. */
  private Result asItWas(String stem) throws IOException {
    PdfFile file = document.file();
    boolean isFit =
        !Pictures.isPicture(file.input())
            && file.protection() == null
            && file.input().repairs().isEmpty();
    return isFit
        ? bench.answers().unchanged(stem, document)
        : bench.answers().pdf(stem, bench.copyOf(document));
  }

  private Result withLayers(String stem) throws IOException {
    Output copy = bench.copyOf(document);
    new Conformance(copy, document, bench.warnings()).allowForUntagged("recognized text");
    layers.layOver(index -> copy.pages().get(index).dictionary(), bench);
    Output output =
        tilts.isEmpty() ? copy : Straightener.straighten(document, copy, tilts, bench.warnings());
    Answers answers = bench.answers();
    if (layers.byPage().values().stream().allMatch(layer -> layer.replaced().isEmpty())) {
      return answers.pdf(stem, output);
    }
    Snapshot file = OldLayers.without(output, layers.byPage(), bench);
    PdfWriter.Style style = new PdfWriter.Style(output.packsObjects(), Deflate.QUICK);
    ZipWriter.Content content =
        (sink, _) -> PdfWriter.write(file, style, UnaryOperator.identity(), sink, bench.progress());
    return answers.file(answers.rewritten(stem + ".pdf", output.pages().size(), content));
  }
}
