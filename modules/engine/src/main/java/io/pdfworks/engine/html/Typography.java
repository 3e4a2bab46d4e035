package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Colours;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What most of a document's text is like, and the CSS for fonts and colours. */
record Typography(String family, double size, boolean isRightToLeft) {
  private static final List<String> SERIFS =
      List.of(
          "times",
          "serif",
          "roman",
          "georgia",
          "garamond",
          "cambria",
          "palatino",
          "minion",
          "book",
          "century",
          "baskerville",
          "caslon",
          "libertine",
          "mincho",
          "song",
          "computer modern");

  static Typography of(List<Paragraph> paragraphs) {
    return new Typography(
        Commonest.inRuns(paragraphs, run -> run.look().family(), ""),
        Commonest.inRuns(paragraphs, run -> run.look().size(), 0.0),
        Commonest.of(paragraphs, p -> p.form().isRightToLeft(), p -> p.text().length(), false));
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
    return "#" + Colours.hex(colour);
  }

  /** Whether it differs from black, and can do without whatever lay behind it on the page. */
  static boolean hasOwnColour(Look look) {
    int colour = look.colour();
    return Stream.of(16, 8, 0).anyMatch(shift -> ((colour >> shift) & 0xff) > 0x40)
        && Colours.showsOnWhite(colour);
  }
}
