package io.pdfworks.engine.tools.segments;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.facilities.Tagger;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.segment.Excerpt;
import io.pdfworks.engine.segment.Keywords;
import io.pdfworks.engine.tools.Workbench;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives segments their tags, by the operator's model or by keyword. */
final class Tagging {
  /**
   * @param by {@code model} or {@code keywords}, and null where no tags were given to choose from
   * @param tags those of each segment
   */
  record Outcome(@Nullable String by, List<List<String>> tags) {}

  private enum Method {
    AUTO,
    KEYWORDS
  }

  private static final int MOST_TAGS = 500;
  private static final int LONGEST_TAG = 200;
  private static final int FIRST_PERCENT = 70;

  private static final Option<List<String>> TAGS =
      Option.optional(
          "tags", OptionType.TEXT.list().map(Tagging::tidied), "The tags to choose from.");
  private static final Option<Integer> MAX_TAGS =
      Option.withDefault(
          "maxTags", OptionType.whole(1, 100), Json.value(1), "The most tags that a segment gets.");
  private static final Option<Method> TAGGER =
      Option.withDefault(
          "tagger",
          OptionType.oneOf(Method.values()),
          Json.value("auto"),
          "With auto, a server sends the text to its model if it has one. With keywords, it never does.");

  static final List<Option<?>> OPTIONS = List.of(TAGS, MAX_TAGS, TAGGER);

  private Tagging() {}

  static Outcome run(List<Excerpt> excerpts, Workbench bench) {
    List<String> tags = bench.options().find(TAGS).orElse(List.of());
    int most = bench.options().get(MAX_TAGS);
    bench.progress().stage("tagging", FIRST_PERCENT);
    if (tags.isEmpty()) {
      return new Outcome(null, Collections.nCopies(excerpts.size(), List.of()));
    }
    Tagger tagger =
        bench.options().get(TAGGER) == Method.AUTO ? bench.host().facility(Tagger.class) : null;
    if (tagger != null && tagger.hasModel()) {
      List<String> texts = excerpts.stream().map(Excerpt::words).toList();
      List<Tagger.Choice> choices =
          tagger.choose(texts, tags, most, bench.progress().part(FIRST_PERCENT));
      warnOfFailures(choices, bench.warnings());
      return new Outcome("model", choices.stream().map(Tagger.Choice::tags).toList());
    }
    Keywords keywords = new Keywords(tags);
    List<List<String>> chosen = new ArrayList<>();
    for (Excerpt excerpt : excerpts) {
      bench.progress().checkpoint();
      chosen.add(keywords.choose(excerpt, most));
    }
    return new Outcome("keywords", chosen);
  }

  private static void warnOfFailures(List<Tagger.Choice> choices, Warnings warnings) {
    Map<String, List<String>> ordinals = new LinkedHashMap<>();
    for (int at = 0; at < choices.size(); at++) {
      String failure = choices.get(at).failure();
      if (failure != null) {
        ordinals.computeIfAbsent(failure, _ -> new ArrayList<>()).add(Integer.toString(at + 1));
      }
    }
    ordinals.forEach((failure, failed) ->
        warnings.add(
            Warnings.Code.TAGGING_FAILED,
            "The model gave no tags for "
                + (failed.size() == 1 ? "segment " : "segments ")
                + Warnings.some(failed)
                + ": "
                + failure
                + ". Try again, or set tagger to keywords."));
  }

  private static List<String> tidied(List<String> given, String param) {
    List<String> tags =
        given.stream().map(String::trim).filter(tag -> !tag.isEmpty()).distinct().toList();
    if (tags.size() > MOST_TAGS || tags.stream().anyMatch(tag -> tag.length() > LONGEST_TAG)) {
      throw Options.invalid(
          param,
          "may hold " + MOST_TAGS + " tags at most, of up to " + LONGEST_TAG + " characters each.");
    }
    return tags;
  }
}
