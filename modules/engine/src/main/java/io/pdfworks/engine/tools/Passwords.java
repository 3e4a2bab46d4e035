package io.pdfworks.engine.tools;

import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import java.util.List;

/** The options that every tool has. */
public final class Passwords {
  private static final Option<String> ONE =
      Option.optional("password", OptionType.TEXT, "Opens locked files. Empty means none.");
  private static final Option<List<String>> EACH =
      Option.optional(
          "passwords",
          OptionType.TEXT.list(),
          "One password for each file, in order. An empty one falls back on password.");

  public static final List<Option<?>> OPTIONS = List.of(ONE, EACH);

  private Passwords() {}

  public static void check(Options options, int fileCount) {
    options.requireOneForEachFile(EACH, fileCount);
  }

  public static String forFile(Options options, int index) {
    return options
        .find(EACH)
        .map(each -> each.get(index))
        .filter(own -> !own.isEmpty())
        .or(() -> options.find(ONE))
        .orElse("");
  }
}
