package io.pdfworks.engine.tools.segments;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.segment.Room;
import io.pdfworks.engine.segment.Unit;
import java.util.List;

/** How large segments are, and how much of each the next one repeats. */
final class Sizing {
  private enum ArticleSize {
    SMALL(800),
    MEDIUM(2000),
    LARGE(4000),
    XLARGE(8000);

    private final int characters;

    ArticleSize(int characters) {
      this.characters = characters;
    }
  }

  /** One character can take four tokens. */
  private static final int SMALLEST = 4;

  private static final int LARGEST = 10_000_000;

  private static final Option<ArticleSize> ARTICLE_SIZE =
      Option.withDefault(
          "articleSize",
          OptionType.oneOf(ArticleSize.values()),
          Json.value("medium"),
          "The most that a segment holds: 800, 2,000, 4,000 or 8,000 characters.");
  private static final Option<Integer> MAX_SIZE =
      Option.optional(
          "maxSize",
          OptionType.whole(SMALLEST, LARGEST),
          "The most that a segment holds, in unit. It takes the place of articleSize.");
  private static final Option<Unit> UNIT =
      Option.withDefault(
          "unit",
          OptionType.oneOf(Unit.values()),
          Json.value("characters"),
          "What maxSize and overlap count. Tokens are those of cl100k.");
  private static final Option<Integer> OVERLAP =
      Option.withDefault(
          "overlap",
          OptionType.whole(0, LARGEST / 2),
          Json.value(0),
          "How much of a segment's end the next one of its section repeats, up to half the size.");

  static final List<Option<?>> OPTIONS = List.of(ARTICLE_SIZE, MAX_SIZE, UNIT, OVERLAP);

  private Sizing() {}

  static void check(Options options) {
    if (!options.has(MAX_SIZE) && options.get(UNIT) != Unit.CHARACTERS) {
      throw Options.invalid(
          MAX_SIZE.name(), "is required with this unit, since articleSize counts characters.");
    }
    int most = mostOf(options);
    if (options.get(OVERLAP) > most / 2) {
      throw Options.invalid(
          OVERLAP.name(), "may be " + most / 2 + " at most, which is half of a segment.");
    }
  }

  static Room roomOf(Options options, Host host) {
    return new Room(mostOf(options), options.get(OVERLAP), options.get(UNIT).counter(host));
  }

  private static int mostOf(Options options) {
    return options.find(MAX_SIZE).orElse(options.get(ARTICLE_SIZE).characters);
  }
}
