package io.pdfworks.engine.ocr;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The option that says in which languages to read. */
public final class Languages {
  private static final String NAME = "languages";

  /** Each one costs memory and time on every page. */
  private static final int MOST = 8;

  /** Tesseract makes a path of a code, so none may hold a dot or a slash. */
  private static final String CODE = "[A-Za-z][A-Za-z0-9_-]{0,31}";

  private static final String PACKAGED_CODE = "[a-z]{3}(_[a-z]{3,4}){0,2}";
  private static final String EXAMPLES = "such as eng, deu or chi_sim";

  public static final Option<List<String>> OPTION =
      Option.withDefault(
          NAME,
          OptionType.TEXT.listOr(List::of).map(Languages::codes),
          Json.array("eng"),
          "The languages of the text, the main one first, as Tesseract's codes, " + EXAMPLES + ".");

  private Languages() {}

  /** Gives the codes as the installed ones are spelt, and refuses one that is missing. */
  static List<String> among(List<String> installed, List<String> wanted) {
    return wanted.stream()
        .map(code ->
            installed.stream()
                .filter(code::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Options.invalid(NAME, lackOf(code, installed))))
        .distinct()
        .toList();
  }

  private static String lackOf(String given, List<String> installed) {
    String code = given.toLowerCase(Locale.ROOT).replace('-', '_');
    String remedy =
        code.matches(PACKAGED_CODE)
            ? "Install the package tesseract-ocr-"
                + code.replace('_', '-')
                + " on the server (with Homebrew, tesseract-lang)."
            : "Codes have three letters, " + EXAMPLES + ".";
    return "has "
        + Wording.quoted(given)
        + ", which is not installed. "
        + remedy
        + " Installed: "
        + String.join(", ", installed)
        + ".";
  }

  /** People also write them as Tesseract's command line does: {@code eng+deu}. */
  private static List<String> codes(List<String> given, String param) {
    Set<String> codes = new LinkedHashSet<>();
    for (String entry : given) {
      for (String code : entry.split("[+,; ]+", -1)) {
        if (!code.isEmpty() && !code.matches(CODE)) {
          throw Options.invalid(param, "must hold codes of languages, " + EXAMPLES + ".");
        }
        codes.add(code);
      }
    }
    codes.remove("");
    if (codes.isEmpty() || codes.size() > MOST) {
      throw Options.invalid(param, "must name 1 to " + MOST + " languages, " + EXAMPLES + ".");
    }
    return new ArrayList<>(codes);
  }
}
