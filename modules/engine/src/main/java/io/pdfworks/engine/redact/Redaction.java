package io.pdfworks.engine.redact;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.redact.fonts.FontPruner;
import io.pdfworks.engine.redact.marking.Annotations;
import io.pdfworks.engine.redact.marking.Queries;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.redact.verify.Expectation;
import io.pdfworks.engine.redact.verify.Verifier;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.scrub.Scrubber;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSDictionary;

/** One run of redaction, step by step. It gives a result only if that has been verified. */
public final class Redaction {
  /** How far the bar stands when the pages are done. */
  private static final int PAGES_DONE = 55;

  /** The places that a match is cut out of, rather than dropped with. */
  static final List<Place> SCRUBBED =
      List.of(
          Place.UNPLACED_TEXT,
          Place.ANNOTATIONS,
          Place.LINKS,
          Place.FIELDS,
          Place.METADATA,
          Place.XMP,
          Place.BOOKMARKS,
          Place.TAGS,
          Place.DESTINATIONS,
          Place.PAGE_LABELS,
          Place.OTHER_STRINGS);

  private final Draft draft;
  private final Targets targets;
  private final Settings settings;
  private final List<Targets.OnPage> byPage;

  public Redaction(Draft draft, Targets targets, Settings settings) {
    this.draft = draft;
    this.targets = targets;
    this.settings = settings;
    byPage = targets.byPage(draft.pages.size());
  }

  public Outcome run(Limits limits, boolean packsObjects) throws IOException {
    Coverings coverings = new Coverings(settings.label(), draft.host, draft.warnings);
    Collection<String> echoes = Echoes.of(draft, byPage, removeAnnotationsUnderRegions());
    Queries asked = Queries.of(targets.query(), echoes);
    ContentRemoval content = new ContentRemoval(draft, settings, asked, coverings);
    List<Expectation> pages = removeFromContent(content);
    echoes.forEach(content.respellings::add);
    Queries queries = asked.with(content.respellings.all());
    int attachmentsKept = scrub(queries.inStrings(), content);
    int missed = Misses.judge(draft, targets, content.unsearched, content.spared);
    dropWhatIsUnused(content);
    coverings.embedFont();

    Recording pdf = new Recording();
    PdfWriter.Style style = new PdfWriter.Style(packsObjects, Deflate.GOOD);
    PdfWriter.write(draft.file, style, UnaryOperator.identity(), pdf, draft.progress.muted());

    Verifier.Brief brief =
        new Verifier.Brief(
            draft.input().source(),
            pages,
            queries,
            content.removedLetters,
            settings.keepsAttachments());
    Verifier.Proof proof = new Verifier(pdf, brief, draft.host, limits, draft.budget).verify();
    return new Outcome(
        pdf,
        queries.inStrings(),
        pages.size(),
        draft.tally,
        content.unsearched,
        attachmentsKept,
        content.spared,
        missed,
        proof);
  }

  private List<String> removeAnnotationsUnderRegions() {
    Set<COSDictionary> all = new LinkedHashSet<>();
    for (int page = 1; page <= byPage.size() && settings.takes(Step.ANNOTATIONS); page++) {
      gather(Annotations.under(byPage.get(page - 1).regions(), draft.page(page)), page, all);
    }
    return all.isEmpty() ? List.of() : Scrubber.removeAnnotations(draft.file, all, draft.progress);
  }

  private List<Expectation> removeFromContent(ContentRemoval content) {
    List<Expectation> expectations = new ArrayList<>();
    Set<COSDictionary> links = new LinkedHashSet<>();
    for (PageWalk walk = new PageWalk(draft, byPage); walk.hasNext(); ) {
      Expectation expectation = content.page(walk.next());
      expectations.add(expectation);
      int page = expectations.size();
      List<Area> boxes = expectation.zones().boxes();
      Annotations.loosenHighlights(boxes, draft.page(page));
      content.appearances(page);
      gather(Annotations.onWords(boxes, draft.page(page)), page, links);
      draft.progress.working(PAGES_DONE * page / byPage.size());
    }
    if (!links.isEmpty()) {
      Scrubber.removeAnnotations(draft.file, links, draft.progress);
    }
    content.theRest();
    return expectations;
  }

  private void gather(List<COSDictionary> annotations, int page, Set<COSDictionary> into) {
    into.addAll(annotations);
    draft.tally.add(page, Tally.Kind.ANNOTATIONS, annotations.size());
  }

  /** Gives the number of attachments that are kept. */
  private int scrub(Query query, ContentRemoval content) {
    Scrubber scrubber =
        new Scrubber(draft.file, query, draft.tally, draft.warnings, draft.progress);
    if (settings.takes(Step.HIDDEN_DATA)) {
      scrubber.dropHiddenData(settings.keepsAttachments());
    }
    if (settings.takes(Step.STRINGS)) {
      Scrubber.forgetText(draft.file, content.markedIds, draft.progress);
      scrubber.scrubStrings();
    }
    return scrubber.attachmentsKept();
  }

  private void dropWhatIsUnused(ContentRemoval content) {
    Usage usage = Usage.of(draft.file, content.unchanged, draft.progress);
    if (settings.takes(Step.UNUSED_RESOURCES)) {
      draft.tally.add(Place.UNUSED_RESOURCES, usage.dropUnusedResources());
    }
    if (settings.takes(Step.FONTS)) {
      draft.tally.add(
          Place.FONTS,
          FontPruner.prune(draft.file, usage, content.removedLetters, draft.fonts, draft.progress));
    }
  }
}
