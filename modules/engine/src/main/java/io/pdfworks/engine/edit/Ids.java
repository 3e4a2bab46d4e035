package io.pdfworks.engine.edit;

import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page holds is numbered from 1, kind by kind. An id always means the input as it was given,
 * whatever earlier edits did.
 */
public final class Ids {
  public static final Option<Long> ID =
      Option.required("id", OptionType.POSITIVE, "As the “list” option gives it for that page.");

  private Ids() {}

  public static <T extends @Nullable Object> T pick(
      List<T> all, long id, String noun, int page, String param) {
    if (id > all.size()) {
      throw Options.invalid(
          param + "." + ID.name(),
          "is "
              + id
              + ", and page "
              + page
              + " has "
              + Wording.count(all.size(), noun)
              + ". Run the tool with “list” to see their ids.");
    }
    return all.get((int) id - 1);
  }
}
