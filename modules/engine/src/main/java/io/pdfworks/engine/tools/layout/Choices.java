package io.pdfworks.engine.tools.layout;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Workbench;
import java.util.List;

/** What the options of these tools have in common. */
final class Choices {
  static final OptionType<Double> LENGTH = OptionType.number(0, Size.LONGEST_SIDE);

  private Choices() {}

  static Option<PageRanges> pages(String description) {
    return Option.withDefault("pages", OptionType.PAGES, Json.value("all"), description);
  }

  static Option<Orientation> orientation(String description) {
    return Option.withDefault(
        "orientation", OptionType.oneOf(Orientation.values()), Json.value("auto"), description);
  }

  static Option<Boolean> flag(String name, String description) {
    return Option.withDefault(name, OptionType.FLAG, Json.FALSE, description);
  }

  /** As they were named, so in any order and perhaps twice. */
  static List<Integer> indexes(Workbench bench, Option<PageRanges> pages) {
    return bench.indexes(bench.options().get(pages).orAll(), bench.document());
  }

  static void warnOfNoChange(Workbench bench, String reason) {
    bench
        .warnings()
        .add(
            Warnings.Code.NOTHING_CHANGED,
            bench.document().quotedName() + " looks as it did: " + reason);
  }
}
