package io.pdfworks.engine.redact;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.marking.Coverage;
import io.pdfworks.engine.redact.marking.Hit;
import io.pdfworks.engine.redact.marking.Matches;
import io.pdfworks.engine.redact.marking.Stretch;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.Painters;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scrub.Scrubber;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSDictionary;

/** Lists what a redaction would remove. */
public final class DryRun {
  /** More than anyone reviews, and a bound on the answer's size. */
  private static final int MOST_LISTED = 10_000;

  private final Draft draft;
  private final Targets targets;
  private final Unsearched unsearched = new Unsearched();
  private final JsonArray listed = Json.array();
  private final Set<COSDictionary> traced = new HashSet<>();
  private int total;

  public DryRun(Draft draft, Targets targets) {
    this.draft = draft;
    this.targets = targets;
  }

  public JsonObject run() {
    List<Targets.OnPage> byPage = targets.byPage(draft.pages.size());
    for (PageWalk walk = new PageWalk(draft, byPage); walk.hasNext(); ) {
      PageWalk.Page page = walk.next();
      search(page);
      draft.progress.working(90 * page.number() / byPage.size());
    }
    JsonArray elsewhere = elsewhere();
    Misses.warn(targets.query(), unsearched, draft.warnings);
    return Json.object()
        .add("hits", listed)
        .add("total", total)
        .add("elsewhere", elsewhere)
        .add(
            "notSearched",
            Json.object()
                .add("picturePages", numbers(unsearched.pictures))
                .add("unreadableTextPages", numbers(unsearched.unreadable)));
  }

  private void search(PageWalk.Page page) {
    Scene scene = page.scene();
    Targets.OnPage own = page.targets();
    if (!own.query().isEmpty()) {
      unsearched.weigh(page.number(), scene, PageFrame.of(draft.page(page.number())));
    }
    List<Hit> hits = new ArrayList<>(matchesIn(scene, own).with(page.continued(), own).hits());
    if (!own.regions().isEmpty()) {
      hits.addAll(Coverage.under(own.regions(), scene, new GlyphIndex(scene.glyphs())));
    }
    hits.forEach(hit -> list(page.number(), hit));
    for (Supplier<Scene> appearance : draft.appearancesOn(page.number())) {
      draft.tally.add(Place.ANNOTATIONS, matchesIn(appearance.get(), anywhere()).hits().size());
    }
  }

  private Matches matchesIn(Scene scene, Targets.OnPage own) {
    scene.paintings().forEach(painting -> traced.add(painting.painter()));
    return Matches.in(scene, own, draft.progress);
  }

  private Targets.OnPage anywhere() {
    return new Targets.OnPage(targets.query(), List.of(), List.of());
  }

  private void list(int page, Hit hit) {
    List<Stretch> stretches = hit.stretches();
    for (int at = 0; at < stretches.size() && listed.size() < MOST_LISTED; at++) {
      Stretch stretch = stretches.get(at);
      Bounds place = stretch.onPage();
      listed.add(
          Json.object()
              .add("page", page)
              .add("x", number(place.left()))
              .add("y", number(place.bottom()))
              .add("width", number(place.width()))
              .add("height", number(place.height()))
              .add("text", hit.textOf(stretch))
              .add("match", total)
              .add("source", hit.source())
              .add("before", hit.before())
              .add("after", hit.after())
              .add("hidden", stretch.isHidden()));
    }
    total += stretches.isEmpty() ? 0 : 1;
  }

  /** Counts by doing it: the draft is thrown away. */
  private JsonArray elsewhere() {
    JsonArray places = Json.array();
    if (targets.query().isEmpty()) {
      return places;
    }
    countUnplacedText();
    Scrubber scrubber =
        new Scrubber(draft.file, targets.query(), draft.tally, new Warnings(), draft.progress);
    scrubber.dropHiddenData(false);
    scrubber.scrubStrings();
    for (Place place : Redaction.SCRUBBED) {
      if (draft.tally.in(place) > 0) {
        places.add(
            Json.object()
                .add("place", place.wireName())
                .add("description", place.description())
                .add("count", draft.tally.in(place)));
      }
    }
    return places;
  }

  private void countUnplacedText() {

    for (Painters.Painter painter : Painters.reachedFrom(draft.file.catalog(), draft.progress)) {
      Scene scene = traced.contains(painter.content()) ? null : draft.unplaced(painter);
      if (scene != null) {
        draft.tally.add(Place.UNPLACED_TEXT, matchesIn(scene, anywhere()).hits().size());
      }
    }
  }

  private static JsonValue number(double value) {
    return Json.parse(Decimal.spell(Math.floor(value * 100 + 0.5) / 100));
  }

  private static JsonArray numbers(List<Integer> values) {
    JsonArray array = Json.array();
    values.forEach(value -> array.add(value.intValue()));
    return array;
  }
}
