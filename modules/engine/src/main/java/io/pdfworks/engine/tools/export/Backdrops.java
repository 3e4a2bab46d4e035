package io.pdfworks.engine.tools.export;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.assemble.Likeness;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.facilities.DocumentWriter;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.Rewriter;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Draws what is left of a page once all that becomes a shape has been lifted off it. */
final class Backdrops {
  /** A slide of ten inches then fills a full HD screen. */
  private static final double PIXELS_PER_POINT = 192 / 72.0;

  private static final double MOST_PIXELS = 4_000_000;
  private static final int JPEG_QUALITY = 88;

  private record Order(
      Workbench bench, Snapshot page, List<Renderer.Canvas> canvases, Renderer.Format format)
      implements Renderer.Order {
    @Override
    public int quality() {
      return JPEG_QUALITY;
    }

    @Override
    public void writePdf(int from, int until, Sink sink) throws IOException {
      PdfWriter.Style style = new PdfWriter.Style(false, Deflate.QUICK);
      PdfWriter.write(page, style, stream -> stream, sink, bench.progress().muted());
    }

    @Override
    public void checkpoint() {
      bench.progress().checkpoint();
    }
  }

  private final Workbench bench;
  private final Progress progress;
  private final List<Integer> incomplete = new ArrayList<>();

  Backdrops(Workbench bench) {
    this.bench = bench;
    progress = bench.progress().muted();
  }

  DocumentWriter.Slide takeApart(Folio folio) throws IOException {
    Snapshot file =
        new Snapshot(
            Likeness.of(bench.document(), List.of(folio.number() - 1)), bench.now(), progress);
    COSDictionary page = file.pages().get(0);
    Scene scene;
    try {
      scene = new Scenes(file.catalog(), new Fonts(bench.host(), progress), progress).page(page);
    } catch (UnreadableContentException _) {
      return new DocumentWriter.Slide(
          withBody(folio, List.of()), draw(file, folio, Renderer.Format.PNG), true);
    }
    Rewriter rewriter = new Rewriter(file, Rewriter.Housekeeping.NONE, progress);
    Revision revision = rewriter.revise(scene);
    Lifting lifting = new Lifting(revision, PageFrame.of(page), progress);
    List<Element> lifted = lifting.lift(folio);
    rewriter.commit(revision);
    boolean isBare = lifting.leavesNothing() && !hasVisibleAnnotations(page);
    Renderer.Format format = lifting.leavesImages() ? Renderer.Format.JPEG : Renderer.Format.PNG;
    return new DocumentWriter.Slide(
        withBody(folio, lifted), isBare ? null : draw(file, folio, format), lifting.isScan());
  }

  void warn() {
    if (!incomplete.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.IMAGES_SKIPPED,
              bench.document().quotedName()
                  + " has images that could not be drawn, on "
                  + PageLists.named(incomplete)
                  + ". Look over those slides.");
    }
  }

  private Picture.Image draw(Snapshot file, Folio folio, Renderer.Format format)
      throws IOException {
    double scale =
        Math.min(PIXELS_PER_POINT, Math.sqrt(MOST_PIXELS / (folio.width() * folio.height())));
    Renderer.Canvas canvas =
        new Renderer.Canvas(
            folio.number(),
            Math.max(1, (int) (folio.width() * scale)),
            Math.max(1, (int) (folio.height() * scale)));
    Renderer.Drawing drawing =
        bench.host().renderer().draw(new Order(bench, file, List.of(canvas), format), 0);
    if (drawing.isIncomplete()) {
      incomplete.add(folio.number());
    }
    return new Picture.Image(
        format == Renderer.Format.PNG ? FileType.PNG : FileType.JPEG, drawing.file());
  }

  private static boolean hasVisibleAnnotations(COSDictionary page) {
    return Cos.dictionaries(page, COSName.ANNOTS).stream()
        .anyMatch(annotation -> !COSName.LINK.equals(annotation.getCOSName(COSName.SUBTYPE)));
  }

  private static Folio withBody(Folio folio, List<Element> body) {
    return new Folio(
        folio.number(), folio.width(), folio.height(), body, List.of(), List.of(), folio.isScan());
  }
}
