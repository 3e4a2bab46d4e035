package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.assemble.Likeness;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.view.View;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Has the host's renderer draw a part of a page, as a page that is cropped to it. */
record Cutout(Document document, int page, View view, Box box, Progress progress) {
  /** 200 to the inch. */
  private static final double PIXELS_PER_POINT = 200.0 / 72;

  private static final double MOST_PIXELS = 6e6;

  Renderer.Format format() {
    return Renderer.Format.PNG;
  }

  Renderer.Drawing drawWith(Renderer renderer) throws IOException {
    double most = Math.min(MOST_PIXELS, (double) renderer.mostPixels());
    double scale = Math.min(PIXELS_PER_POINT, Math.sqrt(most / box.area()));
    Renderer.Canvas canvas =
        new Renderer.Canvas(
            page, (int) Math.max(1, box.width() * scale), (int) Math.max(1, box.height() * scale));
    return renderer.draw(new Commission(this, List.of(canvas), format(), 100), 0);
  }

  private record Commission(
      Cutout cutout, List<Renderer.Canvas> canvases, Renderer.Format format, int quality)
      implements Renderer.Order {
    @Override
    public void writePdf(int from, int until, Sink sink) throws IOException {
      Output pdf = Likeness.of(cutout.document, List.of(cutout.page - 1));
      COSDictionary cropped = pdf.pages().get(0).dictionary();
      // The outer half of a stroke lies beyond its path.
      Bounds shown = cutout.view.inUserSpace(cutout.box.grown(1));
      COSArray edges = Decimal.array(shown.left(), shown.bottom(), shown.right(), shown.top());
      cropped.setItem(COSName.MEDIA_BOX, edges);
      cropped.setItem(COSName.CROP_BOX, edges);
      cropped.setInt(COSName.ROTATE, cutout.view.frame().rotation());
      cropped.removeItem(COSName.ANNOTS);
      PdfWriter.write(pdf, Moment.ofEpochMillis(0), sink, cutout.progress.muted());
    }

    @Override
    public void checkpoint() {
      cutout.progress.checkpoint();
    }
  }
}
