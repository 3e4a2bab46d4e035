package io.pdfworks.engine.stamp;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;

/** The kind of option whose value is written on a page. */
public final class StampText {
  /** More than fits a page legibly, and little enough to set on each of 50,000. */
  private static final int LONGEST = 1000;

  public static final OptionType<String> TYPE =
      new OptionType<>(
              new JsonObject(OptionType.TEXT.schema()).add("maxLength", LONGEST),
              OptionType.TEXT.reader())
          .map(StampText::shortEnough);

  private StampText() {}

  private static String shortEnough(String text, String param) {
    if (text.codePointCount(0, text.length()) > LONGEST) {
      throw Options.invalid(
          param, "has more than " + Wording.count(LONGEST, "character") + ", which is the limit.");
    }
    return text;
  }
}
