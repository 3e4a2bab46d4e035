package io.pdfworks.engine.tools.redaction;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.redact.Settings;
import io.pdfworks.engine.redact.Step;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.redact.report.Report;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Preset;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code redact} takes, and what that means. */
final class RedactOptions {
  private static final int LONGEST_LABEL = 60;

  private static final Option<List<String>> TERMS =
      Option.optional(
          "terms",
          OptionType.TEXT.listOr(List::of),
          "Words or phrases to remove wherever they stand.");
  private static final Option<List<String>> PATTERNS =
      Option.optional(
          "patterns", OptionType.TEXT.listOr(List::of), "Regular expressions, in RE2's syntax.");
  private static final Option<List<Preset>> PRESETS =
      Option.optional(
          "presets",
          OptionType.oneOf(Preset.values()).listOr(List::of),
          "Kinds of data to remove.");

  private static final OptionType<List<Options>> RECTANGLES =
      OptionType.object(Regions.and()).list();

  private static final Option<List<Options>> REGIONS =
      Option.optional(
          "regions", RECTANGLES, "Rectangles to clear of text, pixels, ink and annotations.");
  private static final Option<List<Options>> EXCEPT =
      Option.optional(
          "except", RECTANGLES, "Matches whose centre lies in one of these are left alone.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to search.");
  private static final Option<Boolean> MATCH_CASE =
      flag("matchCase", "Whether case and accents must match.");
  private static final Option<Boolean> WHOLE_WORD =
      flag("wholeWord", "Whether a match must be a whole word.");
  private static final Option<String> LABEL =
      Option.optional(
          "label", OptionType.TEXT, "Written in each box, in white. Up to 60 characters.");
  private static final Option<Boolean> KEEP_ATTACHMENTS =
      flag("keepAttachments", "Keeps attached files. They are not redacted.");
  private static final Option<Boolean> REMOVE_UNREADABLE_IMAGES =
      flag("removeUnreadableImages", "Removes an image whole if its pixels cannot be erased.");
  static final Option<Boolean> DRY_RUN =
      flag("dryRun", "Lists the hits as JSON, and changes nothing.");

  static final List<Option<?>> ALL =
      List.of(
          TERMS,
          PATTERNS,
          PRESETS,
          REGIONS,
          EXCEPT,
          PAGES,
          MATCH_CASE,
          WHOLE_WORD,
          LABEL,
          KEEP_ATTACHMENTS,
          REMOVE_UNREADABLE_IMAGES,
          DRY_RUN);

  private final Options options;

  RedactOptions(Options options) {
    this.options = options;
  }

  void check() {
    if (query().isEmpty() && listed(REGIONS).isEmpty()) {
      throw Options.invalid(
          TERMS.name(),
          "or one of “patterns”, “presets” and “regions” is required: say what to remove.");
    }
    List<Options> regions = listed(REGIONS);
    for (int at = 0; at < regions.size(); at++) {
      Regions.withArea(regions.get(at), "regions[" + at + "]");
    }
    if (label().length() > LONGEST_LABEL) {
      throw Options.invalid(LABEL.name(), "may have " + LONGEST_LABEL + " characters at most.");
    }
    Query terms =
        Query.of(
            listed(TERMS), List.of(), List.of(), options.get(MATCH_CASE), options.get(WHOLE_WORD));
    if (!terms.find(label(), new Progress(Monitor.NONE)).isEmpty()) {
      throw Options.invalid(
          LABEL.name(), "holds one of the terms, and would put it back. Choose another.");
    }
  }

  Targets targets(Document document, Limits limits) {
    Set<Integer> searched = new HashSet<>();
    options
        .get(PAGES)
        .orAll()
        .in(document.file(), limits.pages())
        .forEach(index -> searched.add(index + 1));
    List<Targets.Region> regions = regions(REGIONS, document);
    regions.forEach(region ->
        Regions.requireOnPage(
            region.bounds(),
            document.pages().get(region.page() - 1),
            region.page(),
            "regions[" + region.index() + "]"));
    return new Targets(query(), searched, regions, regions(EXCEPT, document));
  }

  Settings settings(Set<Step> steps) {
    return new Settings(
        label(), options.get(KEEP_ATTACHMENTS), options.get(REMOVE_UNREADABLE_IMAGES), steps);
  }

  Report.Asked asked() {
    return new Report.Asked(
        listed(TERMS).size(), listed(PATTERNS).size(), listed(PRESETS), listed(REGIONS).size());
  }

  private Query query() {
    return Query.of(
        listed(TERMS),
        listed(PATTERNS),
        listed(PRESETS),
        options.get(MATCH_CASE),
        options.get(WHOLE_WORD));
  }

  private String label() {
    return options.find(LABEL).orElse("").strip();
  }

  private List<Targets.Region> regions(Option<List<Options>> option, Document document) {
    List<Targets.Region> regions = new ArrayList<>();
    for (Options each : listed(option)) {
      int index = regions.size();
      int page =
          PageRanges.require(
                  document.file(), each.get(Regions.PAGE), option.name() + "[" + index + "].page")
              + 1;
      regions.add(new Targets.Region(page, index, Regions.bounds(each)));
    }
    return regions;
  }

  private <T> List<T> listed(Option<List<T>> option) {
    return options.find(option).orElse(List.of());
  }

  private static Option<Boolean> flag(String name, String description) {
    return Option.withDefault(name, OptionType.FLAG, Json.FALSE, description);
  }
}
