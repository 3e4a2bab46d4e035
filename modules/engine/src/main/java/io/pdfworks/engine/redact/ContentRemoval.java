package io.pdfworks.engine.redact;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.redact.marking.Marking;
import io.pdfworks.engine.redact.marking.Queries;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.redact.marking.Zones;
import io.pdfworks.engine.redact.verify.Expectation;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.Rewriter;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Abridgment;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Painters;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.structure.PageFrame;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSDictionary;

/** Removes what is marked from a file's content: pages, appearances, and whatever no page shows. */
final class ContentRemoval {
  /** Where there is no box, removal can join two halves into a new match. That goes as well. */
  private static final int MOST_ROUNDS = 8;

  /** Content that is on no page is taken to be in points, and upright. */
  private static final PageFrame NO_PAGE = new PageFrame(new Box(0, 0, 1, 1), 0, 1);

  private final Draft draft;
  private final Settings settings;
  private final Queries queries;
  private final Rewriter rewriter;
  private final Erasure erasure;
  private final Coverings coverings;

  final Unsearched unsearched = new Unsearched();
  final Map<COSDictionary, Set<Letter>> removedLetters = new LinkedHashMap<>();
  final Map<COSDictionary, Set<Integer>> markedIds = new LinkedHashMap<>();
  final Abridgment unchanged = new Abridgment();
  final Respellings respellings = new Respellings();
  int spared;

  ContentRemoval(Draft draft, Settings settings, Queries queries, Coverings coverings) {
    this.draft = draft;
    this.settings = settings;
    this.queries = queries;
    this.coverings = coverings;
    erasure = new Erasure(draft, settings.removesUnreadableImages());
    rewriter =
        new Rewriter(
            draft.file,
            settings.takes(Step.CONTENT_NOTES)
                ? new Notes(draft, queries.offPage())
                : Rewriter.Housekeeping.NONE,
            draft.progress);
  }

  /** Gives what the written page is to be checked against. */
  Expectation page(PageWalk.Page traced) {
    int page = traced.number();
    Targets.OnPage targets = traced.targets();
    Scene scene = traced.scene();
    PageFrame frame = PageFrame.of(draft.page(page));
    if (!targets.query().isEmpty()) {
      unsearched.weigh(page, scene, frame);
    }
    Marking marking = new Marking(scene, targets, traced.continued(), frame, draft.progress);
    Revision revision = revised(scene, marking, page);
    List<Area> boxes = marking.zones().boxes();
    if (!boxes.isEmpty() && settings.takes(Step.BOXES)) {
      coverings.onPage(revision, boxes);
    }
    rewriter.commit(revision);
    if (!revision.changes(scene.root())) {
      unchanged.add(page, scene);
    }
    if (!revision.markedIds().isEmpty()) {
      markedIds.put(draft.page(page), revision.markedIds());
    }
    spared += marking.matches().spared();
    draft.tally.add(page, Tally.Kind.REGIONS, targets.regions().size());
    draft.tally.add(Place.PAGE_TEXT, marking.matches().hits().size() + marking.regionsWithText());
    return Expectation.of(scene, marking, targets);
  }

  void appearances(int page) {
    PageFrame frame = PageFrame.of(draft.page(page));
    for (Supplier<Scene> appearance : draft.appearancesOn(page)) {
      boolean goesOn = true;
      for (int round = 0; goesOn && round < MOST_ROUNDS; round++) {
        Scene scene = appearance.get();
        Marking marking =
            new Marking(scene, queries.offPageTargets(), List.of(), frame, draft.progress);
        goesOn = !marking.matches().hits().isEmpty() && settings.takes(Step.APPEARANCES);
        Revision revision = goesOn ? revised(scene, marking, page) : rewriter.revise(scene);
        if (goesOn && !marking.zones().boxes().isEmpty()) {
          coverings.inAppearance(revision, marking.zones().boxes());
        }
        rewriter.commit(revision);
      }
    }
  }

  /** Call this after all pages and their appearances. */
  void theRest() {
    rewriter.finish();
    erasure.warnOfRemovedImages();
    for (Painters.Painter painter : Painters.reachedFrom(draft.file.catalog(), draft.progress)) {
      if (!rewriter.hasSeen(painter.content())) {
        unplaced(painter);
      }
    }
  }

  private void unplaced(Painters.Painter first) {
    Painters.Painter painter = first;
    for (int round = 0, hits = 1; hits > 0 && round < MOST_ROUNDS; round++) {
      Scene scene = draft.unplaced(painter);
      if (scene == null) {
        rewriter.empty(painter.content());
        draft.warnings.add(
            Warnings.Code.DOCUMENT_DATA_DROPPED,
            "Content that no page shows could not be read, and was dropped.");
        return;
      }
      Marking marking =
          new Marking(scene, queries.offPageTargets(), List.of(), NO_PAGE, draft.progress);
      hits = settings.takes(Step.UNPLACED_TEXT) ? marking.matches().hits().size() : 0;
      Revision revision = rewriter.revise(scene);
      if (hits > 0) {
        removeText(revision, marking.text());
      }
      draft.tally.add(Place.UNPLACED_TEXT, hits);
      painter = new Painters.Painter(rewriter.commit(revision), painter.owner());
    }
  }

  private Revision revised(Scene scene, Marking marking, int page) {
    Revision revision = rewriter.revise(scene);
    if (settings.takes(Step.GLYPHS)) {
      removeText(revision, marking.text());
    }
    Zones zones = marking.zones();
    if (!zones.isEmpty() && settings.takes(Step.PIXELS)) {
      erasure.pixels(revision, zones, page);
    }
    if (!zones.isEmpty() && settings.takes(Step.INK)) {
      erasure.ink(revision, zones, page);
    }
    marking.matches().hits().forEach(respellings::add);
    draft.tally.add(page, Tally.Kind.MATCHES, marking.matches().hits().size());
    draft.tally.add(page, Tally.Kind.GLYPHS, marking.text().removedCount());
    draft.tally.add(page, Tally.Kind.BOXES, zones.boxes().size());
    return revision;
  }

  private void removeText(Revision revision, TextChanges text) {
    revision.change(text);
    for (Glyph glyph : text.removedOf(revision.scene())) {
      removedLetters
          .computeIfAbsent(glyph.show().state().font().dictionary(), _ -> new LinkedHashSet<>())
          .add(glyph.letter());
    }
  }
}
