package io.pdfworks.engine.jvm;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Examiner;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.geometry.Bounds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.pdmodel.DefaultResourceCache;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.jspecify.annotations.Nullable;

/** Reads the file in place, a page at a time, as it is asked. */
public final class PdfBoxExaminer implements Examiner {
  @Override
  public Opinion examine(Order order, Monitor monitor) throws IOException {
    var reading = new Reading(order, monitor);
    reading.open();
    return reading;
  }

  private static final class Reading implements Opinion {
    private final Order order;
    private final Monitor monitor;
    private final SourceReader file;
    private final List<PDPage> pages = new ArrayList<>();
    private @Nullable PDDocument document;

    Reading(Order order, Monitor monitor) {
      this.order = order;
      this.monitor = monitor;
      this.file = new SourceReader(order.pdf());
    }

    void open() throws IOException {
      document = attempt(this::load);
    }

    @Override
    public @Nullable String text(int page) throws IOException {
      PDDocument opened = document;
      if (opened == null) {
        return null;
      }
      return attempt(() -> stripper(page, List.of()).getText(opened));
    }

    @Override
    public @Nullable List<Sighting> sightings(int index) throws IOException {
      Probe probe = order.probes().get(index);
      PDDocument opened = document;
      return opened == null ? null : attempt(() -> look(opened, probe));
    }

    @Override
    public void close() throws IOException {
      if (document != null) {
        document.close();
      }
    }

    private PDDocument load() throws IOException {
      PDDocument loaded = Loader.loadPDF(file);
      loaded.setResourceCache(new KeepingFonts());
      for (PDPage page : loaded.getPages()) {
        page.setRotation(0); // Areas are in user space.
        pages.add(page);
      }
      if (pages.size() != order.pages()) {
        loaded.close();
        throw new IOException("PDFBox finds other pages than the engine wrote");
      }
      return loaded;
    }

    private List<Sighting> look(PDDocument opened, Probe probe) throws IOException {
      List<Bounds> areas = probe.areas();
      PageStripper stripper = stripper(probe.page(), areas);
      stripper.getText(opened);
      List<Double> darkShares =
          new AreaPainter(opened, probe.page() - 1, this::checkpoint).darkShares(areas);
      return IntStream.range(0, areas.size())
          .mapToObj(i -> new Sighting(stripper.glyphsIn(i), darkShares.get(i)))
          .toList();
    }

    private PageStripper stripper(int page, List<Bounds> areas) {
      return new PageStripper(pages.get(page - 1), areas, this::checkpoint);
    }

    /** Null for what PDFBox cannot read. Its message may quote the file, and so goes nowhere. */
    private <T> @Nullable T attempt(Callable<T> step) throws IOException {
      T answer;
      try {
        answer = step.call();
      } catch (Exception | StackOverflowError _) {
        answer = null;
      }
      // PDFBox swallows both of these in places, and then carries on with half a page.
      checkpoint();
      file.throwAnyFault();
      return answer;
    }

    private void checkpoint() {
      if (monitor.isCanceled()) {
        throw new CanceledException();
      }
    }
  }

  /** The stripper would have every page parse its fonts again. The references are soft. */
  private static final class KeepingFonts extends DefaultResourceCache {
    @Override
    public @Nullable PDFont removeFont(COSObject font) {
      return null;
    }
  }
}
