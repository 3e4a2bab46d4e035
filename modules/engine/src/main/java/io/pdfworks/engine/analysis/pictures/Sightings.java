package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.analysis.roles.Captions;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Tally;
import io.pdfworks.engine.view.Ink;
import io.pdfworks.engine.view.Outlines;
import java.util.ArrayList;
import java.util.List;

/** Finds the pictures among a page's marks. Lengths are in points. */
public final class Sightings {
  private static final double WIDEST_GAP = 8;
  private static final double SMALLEST_IMAGE = 14;
  private static final double SMALLEST_DRAWING = 24;

  /** Of the page. */
  private static final double SHARE_OF_BACKDROP = 0.6;

  /** Of a drawing. Where more is text, it is a form, a table or a box round a note. */
  private static final double MOST_WRITTEN = 0.3;

  private static final int MOST_PROSE_LINES = 2;

  private final List<Legend> legends;
  private final Box page;
  private final Progress progress;
  private final double textSize;
  private final List<Sighting> found = new ArrayList<>();

  public Sightings(List<Legend> legends, Box page, Progress progress) {
    this.legends = new ArrayList<>(legends);
    this.page = page;
    this.progress = progress;
    Tally<Double> sizes = new Tally<>();
    legends.forEach(legend -> sizes.add(legend.passage().size(), legend.proseLines()));
    textSize = sizes.commonest(11.0);
  }

  /** A scan may be in strips or layers, and is still one picture. */
  public static List<Sighting> ofScan(List<Ink> inks) {
    return inks.stream()
        .map(Ink::box)
        .reduce(Box::union)
        .filter(box -> box.area() > 1)
        .map(box -> List.of(new Sighting(inks, box, List.of(), false)))
        .orElse(List.of());
  }

  public List<Sighting> among(List<Ink> inks, List<? extends Part> tables) {
    List<Ink> free = new ArrayList<>();
    List<Ink> behind = new ArrayList<>();
    for (Ink ink : inks) {
      progress.checkpoint();
      boolean isInTable = tables.stream().anyMatch(table -> table.box().grown(4).holds(ink.box()));
      if (isBehindText(ink, tables)) {
        behind.add(ink);
      } else if (!isInTable || ink.isImage()) {
        free.add(ink);
      }
    }
    behind.stream().filter(Ink::isImage).forEach(image -> found.add(Sighting.of(image, true)));
    for (Heap heap : Heap.of(free, WIDEST_GAP, progress)) {
      boolean meetsTable = tables.stream().anyMatch(table -> table.box().isNear(heap.box(), -4));
      if (meetsTable || !takeDrawing(heap)) {
        takeApart(heap);
      }
    }
    return found;
  }

  private boolean isBehindText(Ink ink, List<? extends Part> tables) {
    Box box = ink.box();
    if (ink.isThin() || box.width() < 100) {
      return false;
    }
    List<Legend> over = within(box);
    boolean bearsTable = tables.stream().anyMatch(table -> box.holds(table.box()));
    return box.area() > SHARE_OF_BACKDROP * page.area()
        ? !over.isEmpty() || bearsTable || !ink.isImage()
        : bearsTable || over.stream().mapToInt(Legend::proseLines).sum() > MOST_PROSE_LINES;
  }

  /** What is no drawing as a whole may still hold a logo or a photograph. */
  private void takeApart(Heap heap) {
    List<Ink> drawn = heap.inks().stream().filter(Outlines::isDrawn).toList();
    List<Ink> images = new ArrayList<>(heap.inks().stream().filter(Ink::isImage).toList());
    if (drawn.size() < heap.inks().size()) {
      for (Heap part : Heap.of(drawn, WIDEST_GAP, progress)) {
        if (within(part.box()).isEmpty()
            && images.stream().noneMatch(image -> image.box().isNear(part.box(), 0))) {
          takeDrawing(part);
        }
      }
    }
    for (Heap tiles : Heap.of(images, 0.5, progress)) {
      Box box = tiles.box();
      if (Math.min(box.width(), box.height()) < SMALLEST_IMAGE) {
        continue;
      }
      if (tiles.inks().size() > 1 && within(box).isEmpty()) {
        found.add(new Sighting(tiles.inks(), box, List.of(), false));
      } else {
        tiles.inks().stream()
            .filter(image -> Math.min(image.box().width(), image.box().height()) >= SMALLEST_IMAGE)
            .forEach(image -> found.add(Sighting.of(image, false)));
      }
    }
  }

  private boolean takeDrawing(Heap heap) {
    Box box = heap.box();
    if (Math.min(box.width(), box.height()) < SMALLEST_DRAWING) {
      return false;
    }
    List<Legend> labels = within(box);
    if (labels.stream().mapToInt(Legend::proseLines).sum() > MOST_PROSE_LINES
        || labels.stream().mapToDouble(label -> label.box().area()).sum()
            > MOST_WRITTEN * box.area()
        || labels.stream()
            .anyMatch(label -> !heap.box().grown(3 * label.passage().size()).holds(label.box()))
        || !isDrawing(heap, labels)) {
      return false;
    }
    legends.removeAll(labels);
    // The numbers along an axis, and then the axis's title.
    for (int ring = 0; ring < 3; ring++) {
      box = labels.stream().map(Legend::box).reduce(box, Box::union);
      Box inner = box;
      List<Legend> beside =
          ring == 2
              ? List.of()
              : legends.stream().filter(legend -> isLabelBeside(legend, inner)).toList();
      labels.addAll(beside);
      legends.removeAll(beside);
    }
    found.add(new Sighting(heap.inks(), box, labels, false));
    return true;
  }

  private static boolean isDrawing(Heap heap, List<Legend> labels) {
    List<Ink> drawn = heap.inks().stream().filter(Outlines::isDrawn).toList();
    double reach = drawn.stream().map(Ink::box).reduce(Box::union).map(Box::area).orElse(0.0);
    if (reach > 0.1 * heap.box().area() && (labels.isEmpty() || heap.inks().size() > 2)) {
      return true;
    }
    return Outlines.areBars(
        heap.inks().stream()
            .filter(ink -> ink.isFilled() && !ink.isThin())
            .map(Ink::box)
            .filter(box ->
                labels.stream()
                    .noneMatch(
                        label -> box.holdsCentreOf(label.box()) && label.passage().length() > 6))
            .toList());
  }

  private boolean isLabelBeside(Legend legend, Box drawing) {
    Passage text = legend.passage();
    if (!drawing.isNear(text.box(), 1.2 * text.size())
        || !drawing.grown(8 * text.size()).holds(text.box())
        || legend.proseLines() > 0) {
      return false;
    }
    boolean isNumber = text.text().chars().noneMatch(c -> Scripts.isLetter((char) c));
    return !Captions.startsLikeOne(text)
        && text.size() < 1.1 * textSize
        && (isNumber
            || text.is(TextLine.Kind.TURNED)
            || text.size() < 0.92 * textSize
            || drawing.holdsCentreOf(text.box()));
  }

  private List<Legend> within(Box box) {
    return new ArrayList<>(
        legends.stream().filter(legend -> box.holdsCentreOf(legend.box())).toList());
  }
}
