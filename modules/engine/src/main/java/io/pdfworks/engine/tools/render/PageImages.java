package io.pdfworks.engine.tools.render;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Has each page drawn as its turn in the answer comes, and holds only the latest. */
final class PageImages {
  private final PageOrder order;
  private final List<Sheet> sheets;
  private final Set<Integer> incompletePages = new TreeSet<>();
  private byte[] latest = new byte[0];

  PageImages(Workbench bench, List<Sheet> sheets, Renderer.Format format, int quality) {
    this.sheets = sheets;
    order = new PageOrder(bench, sheets.stream().map(Sheet::canvas).toList(), format, quality);
  }

  List<Answers.File> files() {
    String extension = order.format() == Renderer.Format.PNG ? ".png" : ".jpg";
    String mediaType = order.format().mediaType();
    List<Answers.File> files = new ArrayList<>();
    for (String stem : stems()) {
      int index = files.size();
      files.add(
          new Answers.File(
              stem + extension, mediaType, 0, (sink, again) -> write(index, sink, again)));
    }
    return files;
  }

  /** Page numbers alone where they rise, and else a running number before each. */
  private List<String> stems() {
    List<Integer> pages = order.canvases().stream().map(Renderer.Canvas::page).toList();
    boolean rising = pages.equals(List.copyOf(new TreeSet<>(pages)));
    int digits = Integer.toString(order.bench().document().pages().size()).length();
    List<String> stems = new ArrayList<>();
    for (int page : pages) {
      String label = "page-" + Wording.padded(page, digits);
      stems.add(
          rising
              ? order.bench().stemWith(label)
              : FileNames.part(order.bench().stem(), stems.size() + 1, pages.size(), label));
    }
    return stems;
  }

  private void write(int index, Sink sink, boolean again) throws IOException {
    if (!again) {
      draw(index);
    }
    sink.write(latest, 0, latest.length);
  }

  private void draw(int index) throws IOException {
    Sheet sheet = sheets.get(index);
    Renderer.Drawing drawing = order.bench().host().renderer().draw(order, index);
    latest = Resolution.stated(drawing.file(), order.format(), sheet.dpi());
    if (drawing.isIncomplete()) {
      incompletePages.add(sheet.canvas().page());
    }
    if (index == sheets.size() - 1 && !incompletePages.isEmpty()) {
      warnOfSkippedImages();
    }
  }

  private void warnOfSkippedImages() {
    order
        .bench()
        .warnings()
        .add(
            Warnings.Code.IMAGES_SKIPPED,
            order.bench().document().quotedName()
                + " has images or other content that could not be drawn, on "
                + (incompletePages.size() == 1 ? "page " : "pages ")
                + Warnings.some(incompletePages.stream().map(String::valueOf).toList())
                + ". Look over the result.");
  }
}
