package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Spelling;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.StampText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Text with placeholders such as <code>{page}</code>. A doubled brace stands for itself. */
final class Format {
  static final OptionType<Format> TYPE = StampText.TYPE.map(Format::parse);
  static final String HELP =
      "{page}, {pages}, {date} and {filename} are filled in; {{ and }} give braces.";

  enum Placeholder {
    PAGE,
    PAGES,
    DATE,
    FILENAME;

    String spelling() {
      return "{" + name().toLowerCase(Locale.ROOT) + "}";
    }
  }

  /** One more than there are placeholders, which stand between them. */
  private final List<String> literals = new ArrayList<>();

  private final List<Placeholder> placeholders = new ArrayList<>();
  private final String param;

  private Format(String param) {
    this.param = param;
  }

  /** The option that it came from. */
  String param() {
    return param;
  }

  boolean isBlank() {
    return placeholders.isEmpty() && literals.get(0).isBlank();
  }

  boolean has(Placeholder placeholder) {
    return placeholders.contains(placeholder);
  }

  /** The values are text: nothing in them is taken for a placeholder. */
  String fill(Function<Placeholder, String> values) {
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < placeholders.size(); i++) {
      text.append(values.apply(placeholders.get(i))).append(literals.get(i + 1));
    }
    return text.toString();
  }

  private static Format parse(String text, String param) {
    Format format = new Format(param);
    StringBuilder literal = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c != '{' && c != '}') {
        literal.append(c);
        at++;
      } else if (text.startsWith("{{", at) || text.startsWith("}}", at)) {
        literal.append(c);
        at += 2;
      } else {
        int end = Math.max(at, text.indexOf('}', at)) + 1;
        format.placeholders.add(placeholder(text.substring(at, end), param));
        format.literals.add(literal.toString());
        literal.setLength(0);
        at = end;
      }
    }
    format.literals.add(literal.toString());
    return format;
  }

  private static Placeholder placeholder(String spelling, String param) {
    for (Placeholder placeholder : Placeholder.values()) {
      if (placeholder.spelling().equalsIgnoreCase(spelling)) {
        return placeholder;
      }
    }
    List<String> known = Arrays.stream(Placeholder.values()).map(Placeholder::spelling).toList();
    throw Options.invalid(
        param,
        "has "
            + Wording.quoted(spelling)
            + ", which is not a placeholder. "
            + Spelling.advice(spelling, known)
            + " Write {{ or }} for a brace.");
  }
}
