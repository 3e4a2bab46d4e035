package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.analysis.draft.Part;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.Tabulation;
import io.pdfworks.engine.analysis.pictures.Legend;
import io.pdfworks.engine.analysis.pictures.Sighting;
import io.pdfworks.engine.analysis.pictures.Sightings;
import io.pdfworks.engine.analysis.pictures.Studio;
import io.pdfworks.engine.analysis.tags.Tags;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tables.FoundCell;
import io.pdfworks.engine.tables.FoundTable;
import io.pdfworks.engine.tables.TableFinder;
import io.pdfworks.engine.transcript.Transcript;
import io.pdfworks.engine.view.Ink;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Reads each page into a draft, after which its scene can go. */
public final class PageReader {
  private final Looks looks = new Looks();
  private final Document document;
  private final Links links;
  private final Tags tags;
  private final Studio studio;
  private final Progress progress;

  public PageReader(Document document, Studio studio, Progress progress) {
    this.document = document;
    this.studio = studio;
    this.progress = progress;
    links = new Links(document);
    tags = new Tags(document);
  }

  public Draft read(Transcript page) {
    View view = View.of(page.frame(), page.layout());
    Draft draft =
        Draft.empty(
            page.number(),
            document.pages().get(page.number() - 1),
            view.page(),
            page.legibility() == Transcript.Legibility.PICTURE);
    Scene scene = page.scene();
    if (scene != null) {
      fill(draft, page, scene, view);
    }
    Entered.addTo(draft.body(), page.entries(), view, progress);
    return draft;
  }

  private void fill(Draft draft, Transcript page, Scene scene, View view) {
    tags.turnTo(draft.source());
    List<Ink> inks = Ink.of(scene, view);
    Lines lines =
        new Lines(
            looks,
            new Trimmings(inks, page.entries(), links.among(page.entries(), view), view),
            view);
    BitSet taken = new BitSet();
    List<Part> islands = new ArrayList<>();
    for (FoundTable table : TableFinder.on(scene, page.layout(), view, tags::cellOf, progress)) {
      table.cells().forEach(cell -> take(cell.lines(), taken));
      islands.add(tabulation(table, lines, view));
    }
    List<Sighting> sightings =
        draft.isScan()
            ? Sightings.ofScan(inks)
            : new Sightings(Legend.of(page.layout(), taken, lines), view.page(), progress)
                .among(inks, islands);
    for (Sighting sighting : sightings) {
      Figure figure = studio.figureOf(sighting, descriptionOf(sighting), page.number(), view);
      sighting.labels().forEach(label -> take(label.block().lines(), taken));
      if (sighting.isBackdrop()) {
        draft.backdrop().add(figure.picture());
      } else {
        islands.add(figure);
      }
    }
    PageLayout layout = page.layout();
    if (!taken.isEmpty()) {
      List<Bounds> around = islands.stream().map(island -> view.inUserSpace(island.box())).toList();
      layout =
          PageLayout.around(
              around, scene, glyph -> !taken.get(glyph.index()), view.frame(), progress);
    }
    List<Passage> passages = new TaggedPassages(tags, lines).of(layout.blocks());
    draft.body().addAll(passages);
    boolean isRightToLeft =
        2 * passages.stream().filter(Passage::isRightToLeft).count() > passages.size();
    islands.sort(Comparator.comparingDouble(island -> island.box().top()));
    for (Part island : islands) {
      progress.checkpoint();
      Placing.insert(island, draft.body(), isRightToLeft);
    }
  }

  private String descriptionOf(Sighting sighting) {
    return sighting.inks().stream()
        .map(ink -> tags.of(ink.mark()))
        .map(marking -> marking == null ? "" : marking.description())
        .filter(description -> !description.isEmpty())
        .findFirst()
        .orElse("");
  }

  private static void take(List<Line> lines, BitSet taken) {
    for (Line line : lines) {
      line.words().forEach(word -> word.glyphs().forEach(glyph -> taken.set(glyph.index())));
    }
  }

  private static Tabulation tabulation(FoundTable table, Lines lines, View view) {
    List<Tabulation.Cell> cells = new ArrayList<>();
    for (FoundCell cell : table.cells()) {
      cells.add(
          new Tabulation.Cell(
              cell.row(),
              cell.column(),
              cell.rowSpan(),
              cell.columnSpan(),
              Passages.ofCell(lines.of(cell.lines())),
              cell.fill()));
    }
    return new Tabulation(
        table.rows(),
        table.columnWidths(),
        table.headerRows(),
        cells,
        table.isRuled(),
        false,
        view.box(table.bounds()));
  }
}
