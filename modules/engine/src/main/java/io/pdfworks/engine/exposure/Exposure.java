package io.pdfworks.engine.exposure;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Looks through a file for failed redactions. */
public final class Exposure {
  private static final int MOST_LISTED = 10_000;
  private static final int LONGEST_TEXT = 1000;

  private final Document document;
  private final List<Finding> findings = new ArrayList<>();
  private int revisions;

  private Exposure(Document document) {
    this.document = document;
  }

  /** A file is never called clean while one of its pages cannot be read: it is refused then. */
  public static JsonObject of(Workbench bench) {
    Exposure exposure = new Exposure(bench.document());
    Fonts fonts = new Fonts(bench.host(), bench.progress());
    SortedMap<Integer, ToolException> unread = exposure.checkPages(bench, fonts);
    History history = new History(bench, fonts);
    exposure.findings.addAll(history.findings());
    exposure.revisions = history.revisions();
    if (!unread.isEmpty()) {
      if (exposure.findings.isEmpty()) {
        throw Objects.requireNonNull(unread.get(unread.firstKey()));
      }
      bench
          .warnings()
          .add(
              Warnings.Code.PAGES_NOT_SEARCHED,
              "More may be exposed on "
                  + PageLists.named(unread.keySet())
                  + ", which could not be read.");
    }
    return exposure.toJson();
  }

  private SortedMap<Integer, ToolException> checkPages(Workbench bench, Fonts fonts) {
    SortedMap<Integer, ToolException> unread = new TreeMap<>();
    Progress progress = bench.progress();
    Scenes scenes = new Scenes(document.catalog(), fonts, progress);
    Bitmaps bitmaps = new Bitmaps(bench.imageBudget());
    int pages = document.pages().size();
    for (int page = 1; page <= pages; page++) {
      progress.working(90 * page / pages);
      try {
        Canvas canvas = new Canvas(page, document.pages().get(page - 1), scenes, bitmaps);
        findings.addAll(UnappliedMarks.on(canvas, progress));
        CoveredText text = new CoveredText(canvas, progress);
        findings.addAll(text.findings());
        findings.addAll(new CoveredArt(canvas, text, bitmaps, progress).findings());
      } catch (UnreadableContentException e) {
        unread.put(page, e.refusal(document.file().input(), page));
      }
    }
    return unread;
  }

  private JsonObject toJson() {
    JsonArray listed = Json.array();
    Map<String, JsonObject> regions = new LinkedHashMap<>();
    for (Finding finding : findings) {
      if (listed.size() < MOST_LISTED) {
        listed.add(toJson(finding));
      }
      for (Bounds mend : finding.mends()) {
        JsonObject region = placed(Json.object().add("page", finding.page()), mend);
        regions.put(region.toString(), region);
      }
    }
    JsonArray mends = Json.array();
    regions.values().forEach(mends::add);
    return Json.object()
        .add("verdict", findings.isEmpty() ? "clean" : "exposed")
        .add("pageCount", document.pages().size())
        .add("findings", listed)
        .add("total", findings.size())
        .add("revisions", revisions)
        .add("regions", mends);
  }

  private static JsonObject toJson(Finding finding) {
    JsonObject json = Json.object().add("kind", finding.kind().name().toLowerCase(Locale.ROOT));
    if (finding.page() > 0) {
      json.add("page", finding.page());
    }
    if (finding.place() != null) {
      placed(json, finding.place());
    }
    return json.add("text", Wording.shortened(finding.text(), LONGEST_TEXT));
  }

  private static JsonObject placed(JsonObject json, Bounds place) {
    return json.add("x", number(place.left()))
        .add("y", number(place.bottom()))
        .add("width", number(Math.max(place.width(), 0.01)))
        .add("height", number(Math.max(place.height(), 0.01)));
  }

  private static JsonValue number(double value) {
    return Json.parse(Decimal.spell(Math.floor(100 * value + 0.5) / 100));
  }
}
