package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import java.util.Optional;

/** What to do with a file's metadata or its bookmarks. */
enum Action {
  READ,
  SET,
  REMOVE;

  static final Option<Action> OPTION =
      Option.optional(
          "action",
          OptionType.oneOf(values()),
          "Left out, it is set where a value is given, else read, which answers with JSON.");

  /** Refuses an action that would ignore the values, or that lacks them. */
  static Action of(Options options, List<? extends Option<?>> values) {
    Optional<String> given = values.stream().filter(options::has).map(Option::name).findFirst();
    Action action = options.find(OPTION).orElse(given.isPresent() ? SET : READ);
    if (action != SET && given.isPresent()) {
      throw Options.invalid(
          given.get(), "goes only with the action set. Leave it out, or change the action.");
    }
    if (action == SET && given.isEmpty()) {
      throw Options.invalid(
          OPTION.name(),
          "is set, but there is nothing to set. Give "
              + Wording.quoted(values.get(0).name())
              + ", for example.");
    }
    return action;
  }
}
