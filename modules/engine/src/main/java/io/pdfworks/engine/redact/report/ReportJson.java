package io.pdfworks.engine.redact.report;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The report for programs. Clients match on the names, so none is ever renamed. */
final class ReportJson {
  private ReportJson() {}

  static JsonObject of(Report report) {
    Tally tally = report.tally();
    JsonArray pages = Json.array();
    tally
        .byPage()
        .forEach((page, counts) ->
            pages.add(
                withCounts(Json.object().add("page", page), kind -> counts.getOrDefault(kind, 0))));
    Report.SecondOpinion opinion = report.secondOpinion();
    return Json.object()
        .add("verdict", wireName(report.verdict()))
        .add("createdAt", report.at().asRfc3339())
        .add("pageCount", report.pages())
        .add("input", Json.object().add("sha256", report.inputSha256()))
        .add("output", Json.object().add("sha256", report.outputSha256()))
        .add("asked", asked(report.asked()))
        .add("totals", withCounts(Json.object(), tally::total))
        .add("pages", pages)
        .add("places", places(report))
        .add(
            "notSearched",
            Json.object()
                .add("picturePages", array(report.picturePages()))
                .add("unreadableTextPages", array(report.unreadableTextPages()))
                .add("attachments", report.attachmentsKept()))
        .add("matchesSpared", report.matchesSpared())
        .add("notFound", report.needlesNotFound())
        .add(
            "secondOpinion",
            Json.object()
                .add("pagesRead", opinion.pagesRead())
                .add("boxesDrawn", opinion.boxesDrawn())
                .add("pagesUnread", array(opinion.pagesUnread())));
  }

  private static JsonObject asked(Report.Asked asked) {
    JsonArray presets = Json.array();
    asked.presets().forEach(preset -> presets.add(wireName(preset)));
    return Json.object()
        .add("terms", asked.terms())
        .add("patterns", asked.patterns())
        .add("presets", presets)
        .add("regions", asked.regions());
  }

  private static JsonArray places(Report report) {
    JsonArray places = Json.array();
    for (Place place : Place.values()) {
      places.add(
          Json.object()
              .add("place", place.wireName())
              .add("description", place.description())
              .add("removed", report.tally().in(place))
              .add("checked", report.checked().contains(place)));
    }
    return places;
  }

  private static JsonObject withCounts(JsonObject object, Function<Tally.Kind, Integer> counts) {
    for (Tally.Kind kind : Tally.Kind.values()) {
      object.add(wireName(kind), counts.apply(kind));
    }
    return object;
  }

  private static JsonArray array(List<Integer> pages) {
    return Json.array(pages.stream().mapToInt(Integer::intValue).toArray());
  }

  private static String wireName(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
