package io.pdfworks.engine.analysis;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.transcript.Transcriber;
import io.pdfworks.engine.transcript.Transcript;
import java.util.ArrayList;
import java.util.List;

/** Turns a PDF into prose. */
public final class Analysis {
  private final Transcriber transcriber;
  private final Warnings warnings;

  public Analysis(
      Document document, Host host, Progress progress, Warnings warnings, ImageBudget budget) {
    transcriber = new Transcriber(document, host, progress);
    this.warnings = warnings;
  }

  public Prose read(List<Integer> indexes, boolean pictures) {
    List<Folio> folios = new ArrayList<>();
    for (int index : indexes) {
      Transcript page = transcriber.read(index);
      List<Element> body = new ArrayList<>();
      page.layout().blocks().forEach(b -> body.add(Paragraph.of(b.text().replace('\n', ' '))));
      folios.add(
          new Folio(
              index + 1,
              page.frame().width(),
              page.frame().height(),
              body,
              List.of(),
              List.of(),
              page.legibility() == Transcript.Legibility.PICTURE));
    }
    transcriber.warn(warnings, "Run OCR on it first.");
    return new Prose("", "", folios);
  }
}
