package io.pdfworks.engine.tools.segments;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import java.util.List;

/** Gives segments their tags, by the operator's model or by keyword. */
final class Tagging {
  private enum Method {
    AUTO,
    KEYWORDS
  }

  private static final Option<List<String>> TAGS =
      Option.optional("tags", OptionType.TEXT.list(), "The tags to choose from.");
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
}
