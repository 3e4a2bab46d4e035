package io.pdfworks.engine.font.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.font.LatinNames;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What glyph names mean, and how wide they are in the standard fonts. Adobe's lists and metrics are
 * one resource, so that a browser fetches at most once, and Latin names do without it.
 */
final class GlyphTable {
  private static final String RESOURCE = "glyphs/names-and-widths.txt";
  private static final int COURIER_WIDTH = 600;

  private final Host host;
  private final Map<String, String> values = new HashMap<>();
  private final Map<String, Integer> widths = new HashMap<>();

  GlyphTable(Host host) {
    this.host = host;
  }

  /** By the rules of the Adobe Glyph List: {@code f_f_i}, {@code a.sc}, {@code uni20AC}. */
  @Nullable String textOf(String name, boolean amongDingbats) {
    int variant = name.indexOf('.');
    StringBuilder text = new StringBuilder();
    for (String part : (variant < 0 ? name : name.substring(0, variant)).split("_", -1)) {
      String meant = part.isEmpty() ? "" : textOfPart(part, amongDingbats);
      text.append(meant == null ? "" : meant);
    }
    return text.length() == 0 ? null : text.toString();
  }

  /** In thousandths of an em. */
  double width(StandardFont font, @Nullable String name, double missing) {
    if (name == null) {
      return missing;
    }
    if (font == StandardFont.COURIER) {
      return COURIER_WIDTH;
    }
    load();
    String listed =
        switch (name) {
          case "nbspace", "nonbreakingspace" -> "space";
          case "sfthyphen", "softhyphen" -> "hyphen";
          default -> name;
        };
    Integer width = widths.get(font.postScriptName + " " + listed);
    return width == null ? missing : width;
  }

  private @Nullable String textOfPart(String name, boolean amongDingbats) {
    String known = LatinNames.textOf(name);
    if (known == null && name.startsWith("uni") && name.length() % 4 == 3) {
      known = spelt(name.substring(3), 4);
    }
    if (known == null && name.startsWith("u") && name.length() >= 5 && name.length() <= 7) {
      known = spelt(name.substring(1), name.length() - 1);
    }
    // Dingbats are called a1 to a206, and so are the letters of TeX's bitmap fonts.
    boolean isNumbered =
        name.length() > 1 && name.charAt(0) == 'a' && Syntax.isDigit(name.charAt(1));
    if (known != null || (isNumbered && !amongDingbats)) {
      return known;
    }
    load();
    String digits = values.get(name);
    return digits == null ? null : spelt(digits.replace(" ", ""), 4);
  }

  private static @Nullable String spelt(String digits, int each) {
    if (digits.isEmpty()
        || digits.length() % each != 0
        || digits.chars().anyMatch(c -> Syntax.hexValue(c) < 0)) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < digits.length(); at += each) {
      int character = Integer.parseInt(digits.substring(at, at + each), 16);
      text.appendCodePoint(Character.isValidCodePoint(character) ? character : 0);
    }
    return text.toString();
  }

  /**
   * Lines are {@code Euro;20AC}, {@code FontName Symbol} or {@code C 32 ; WX 250 ; N space ; …}.
   */
  private void load() {
    String table = values.isEmpty() ? new String(host.resource(RESOURCE), ISO_8859_1) : "";
    String font = "";
    for (int start = 0, end; (end = table.indexOf('\n', start)) >= 0; start = end + 1) {
      String line = table.substring(start, end).trim();
      int semicolon = line.indexOf(';');
      if (line.startsWith("FontName ")) {
        font = line.substring(line.indexOf(' ') + 1);
      } else if (line.startsWith("C ")) {
        widths.put(font + " " + field(line, "; N "), Integer.parseInt(field(line, "; WX ")));
      } else if (semicolon > 0 && !line.startsWith("#")) {
        values.put(line.substring(0, semicolon), line.substring(semicolon + 1));
      }
    }
  }

  private static String field(String line, String key) {
    int start = line.indexOf(key) + key.length();
    return line.substring(start, line.indexOf(' ', start));
  }
}
