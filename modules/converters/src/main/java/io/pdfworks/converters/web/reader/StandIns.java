package io.pdfworks.converters.web.reader;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The text that takes the place of a control, a formula or a reading aid. */
final class StandIns {
  private StandIns() {}

  /** Null for an element whose children are its text. */
  static @Nullable String textOf(Element element) {
    return switch (element.normalName()) {
      case "input" -> " " + valueOf(element) + " ";
      case "select" -> " " + choiceOf(element) + " ";
      case "math" -> formulaOf(element);
      case "rt" -> "(" + element.text() + ")";
      default -> null;
    };
  }

  private static String valueOf(Element input) {
    if (input.is("[type=checkbox], [type=radio]")) {
      return input.hasAttr("checked") ? "☑" : "☐";
    }
    return input.is("[type=hidden], [type=password]") ? "" : input.attr("value");
  }

  private static String choiceOf(Element select) {
    Element first = select.selectFirst("option");
    String chosen = String.join(", ", select.select("option[selected]").eachText());
    return chosen.isEmpty() && first != null ? first.text() : chosen;
  }

  /** Its TeX, where it has any, since its letters alone lose the fractions and the powers. */
  private static String formulaOf(Element math) {
    Element tex = math.selectFirst("annotation[encoding=application/x-tex]");
    if (tex != null) {
      return tex.text();
    }
    return math.hasAttr("alttext") ? math.attr("alttext") : math.text();
  }
}
