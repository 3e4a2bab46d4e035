package io.pdfworks.engine.compare;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.structure.PageFrame;
import java.util.Locale;

/** A comparison for programs. */
public final class ComparisonJson {
  private ComparisonJson() {}

  public static JsonObject of(Comparison comparison) {
    JsonArray pages = Json.array();
    comparison.pages().forEach(pair -> pages.add(of(pair, comparison)));
    JsonArray changes = Json.array();
    comparison.changes().forEach(change -> changes.add(of(change)));
    return Json.object()
        .add("identical", comparison.isIdentical())
        .add("old", of(comparison.old()))
        .add("new", of(comparison.fresh()))
        .add("pages", pages)
        .add("changes", changes);
  }

  private static JsonObject of(Version version) {
    return Json.object()
        .add("name", version.name())
        .add("pages", version.document().pages().size())
        .add("words", version.words());
  }

  private static JsonObject of(PagePair pair, Comparison comparison) {
    PageFrame frame =
        pair.fresh() == 0
            ? comparison.old().frame(pair.old())
            : comparison.fresh().frame(pair.fresh());
    return Json.object()
        .add("old", pair.old() == 0 ? Json.NULL : Json.value(pair.old()))
        .add("new", pair.fresh() == 0 ? Json.NULL : Json.value(pair.fresh()))
        .add("status", word(pair.status()))
        .add("visual", pair.isVisual())
        .add("width", Regions.number(frame.width()))
        .add("height", Regions.number(frame.height()));
  }

  private static JsonObject of(Change change) {
    JsonObject json =
        Json.object().add("kind", word(change.kind())).add("subject", word(change.subject()));
    if (change.subject() == Change.Subject.TEXT) {
      json.add("before", change.before());
      json.add("after", change.after());
    } else if (!change.name().isEmpty()) {
      json.add("name", change.name());
    }
    return json.add("old", of(change.old())).add("new", of(change.fresh()));
  }

  private static JsonObject of(Change.Side side) {
    JsonArray boxes = Json.array();
    for (Place place : side.places()) {
      boxes.add(Regions.describe(place.box(), Json.object().add("page", place.page())));
    }
    return Json.object().add("text", side.text()).add("boxes", boxes);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
