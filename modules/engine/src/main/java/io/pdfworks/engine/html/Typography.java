package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What most of a document's text is like, and the CSS for fonts and colours. */
record Typography(String family, double size, boolean isRightToLeft) {
  private static final List<String> SERIFS =
      List.of(
          "times", "serif", "roman", "georgia", "garamond", "cambria", "palatino", "minion", "book",
          "century", "baskerville", "caslon", "libertine", "mincho", "song", "computer modern");

  /** Text that is lighter than this, of 255, cannot be read on white. */
  private static final int LIGHTEST_INK = 170;

  private static final int DARKEST_PAPER = 128;

  static Typography of(List<Paragraph> paragraphs) {
    return new Typography(
        commonest(paragraphs, _ -> run -> run.look().family(), ""),
        commonest(paragraphs, _ -> run -> run.look().size(), 0.0),
        commonest(paragraphs, paragraph -> _ -> paragraph.form().isRightToLeft(), false));
  }

  /** The name keeps only what cannot end a string, a rule or an element. */
  static String fontStack(String family) {
    StringBuilder name = new StringBuilder();
    family
        .codePoints()
        .filter(c -> Character.isLetterOrDigit(c) || c == ' ' || c == '-')
        .forEach(name::appendCodePoint);
    String lower = family.toLowerCase(Locale.ROOT);
    boolean hasSerifs = !lower.contains("sans") && SERIFS.stream().anyMatch(lower::contains);
    return (name.isEmpty() ? "" : "'" + name + "',") + (hasSerifs ? "serif" : "sans-serif");
  }

  static String hex(int colour) {
    return "#" + Integer.toHexString(0x1000000 | (colour & 0xffffff)).substring(1);
  }

  static boolean isDark(int colour) {
    return lightness(colour) < DARKEST_PAPER;
  }

  /** Whether it differs from black, and can do without whatever lay behind it on the page. */
  static boolean hasOwnColour(Look look) {
    int colour = look.colour();
    return Stream.of(16, 8, 0).anyMatch(shift -> ((colour >> shift) & 0xff) > 0x40)
        && lightness(colour) <= LIGHTEST_INK;
  }

  private static int lightness(int colour) {
    return (299 * ((colour >> 16) & 0xff) + 587 * ((colour >> 8) & 0xff) + 114 * (colour & 0xff))
        / 1000;
  }

  private static <T> T commonest(
      List<Paragraph> paragraphs, Function<Paragraph, Function<Run, T>> property, T otherwise) {
    Map<T, Integer> letters = new LinkedHashMap<>();
    for (Paragraph paragraph : paragraphs) {
      for (Run run : paragraph.runs()) {
        letters.merge(property.apply(paragraph).apply(run), run.text().length(), Integer::sum);
      }
    }
    return letters.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(otherwise);
  }
}
