package io.pdfworks.converters.web.reader;

import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Gives list items the markers that a browser would print. */
final class Items {
  private static final String BULLET = "•";

  /** Word saves a list as paragraphs, each with its marker as text. */
  private static final Pattern WORD_LEVEL = Pattern.compile("level([1-9])");

  record Item(Role role, int level, String marker) {
    Paragraph with(List<Run> runs) {
      return Paragraph.of(role, level, marker, runs);
    }
  }

  private final IdentityHashMap<Element, Integer> nextNumbers = new IdentityHashMap<>();

  /** Null for an element that is no item. */
  @Nullable Item startedBy(Element element, Map<String, String> style, int depth) {
    Matcher level = WORD_LEVEL.matcher(style.getOrDefault("mso-list", ""));
    Element typed = level.find() ? element.selectFirst("[style~=(?i)mso-list:\\s*ignore]") : null;
    if (typed != null && element.nameIs("p")) {
      String marker = typed.text().strip();
      typed.remove();
      boolean isNumber = marker.matches("\\(?\\w[\\w.]*[.)]|\\d[\\d.]*");
      int stated = Integer.parseInt(level.group(1));
      return new Item(isNumber ? Role.NUMBERED : Role.BULLETED, stated, isNumber ? marker : BULLET);
    }
    if (!element.nameIs("li")) {
      return null;
    }
    Element list = element.closest("ol, ul, menu, dir");
    return list != null && list.nameIs("ol")
        ? new Item(Role.NUMBERED, depth, spelt(numberOf(element, list), list.attr("type")) + ".")
        : new Item(Role.BULLETED, Math.max(1, depth), BULLET);
  }

  private int numberOf(Element item, Element list) {
    boolean isReversed = list.hasAttr("reversed");
    int due =
        nextNumbers.computeIfAbsent(
            list, _ -> whole(list, "start", isReversed ? list.select("> li").size() : 1));
    int number = whole(item, "value", due);
    nextNumbers.put(list, number + (isReversed ? -1 : 1));
    return number;
  }

  static int whole(Element element, String attribute, int otherwise) {
    String value = element.attr(attribute).strip();
    return value.matches("-?\\d{1,9}") ? Integer.parseInt(value) : otherwise;
  }

  private static String spelt(int number, String type) {
    String style = number < 1 || number > 3999 ? "1" : type;
    return switch (style) {
      case "a" -> letters(number);
      case "A" -> letters(number).toUpperCase(Locale.ROOT);
      case "i" -> roman(number);
      case "I" -> roman(number).toUpperCase(Locale.ROOT);
      default -> Integer.toString(number);
    };
  }

  private static String letters(int number) {
    return number == 0 ? "" : letters((number - 1) / 26) + (char) ('a' + (number - 1) % 26);
  }

  private static String roman(int number) {
    return "m".repeat(number / 1000)
        + romanDigit(number / 100, "c", "d", "m")
        + romanDigit(number / 10, "x", "l", "c")
        + romanDigit(number, "i", "v", "x");
  }

  private static String romanDigit(int number, String one, String five, String ten) {
    int digit = number % 10;
    if (digit % 5 == 4) {
      return one + (digit == 4 ? five : ten);
    }
    return five.repeat(digit / 5) + one.repeat(digit % 5);
  }
}
