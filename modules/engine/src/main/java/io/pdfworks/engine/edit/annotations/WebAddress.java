package io.pdfworks.engine.edit.annotations;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import java.util.Locale;

/** An address as people type it, made into the ASCII URI that a link holds. */
final class WebAddress {
  static final OptionType<String> TYPE = OptionType.TEXT.map(WebAddress::read);

  /** Others run scripts or programs, or open the reader's own files. */
  private static final List<String> SCHEMES = List.of("http", "https", "mailto", "tel");

  private static final int LONGEST = 8000;
  private static final String HEX = "0123456789ABCDEF";

  private WebAddress() {}

  private static String read(String given, String param) {
    String typed = given.replace('\u00a0', ' ').strip();
    if (typed.startsWith("<") && typed.endsWith(">")) {
      typed = typed.substring(1, typed.length() - 1);
    }
    if (typed.length() > LONGEST) {
      throw Options.invalid(
          param, "is longer than " + Wording.count(LONGEST, "character") + ", which is the limit.");
    }
    String whole = withScheme(typed);
    int colon = whole.indexOf(':');
    String scheme = whole.substring(0, colon).toLowerCase(Locale.ROOT);
    if (!SCHEMES.contains(scheme)) {
      throw Options.invalid(
          param,
          "starts with "
              + Wording.quoted(Wording.shortened(scheme, 20) + ":")
              + ", which is not safe in a link. Use "
              + String.join(", ", SCHEMES)
              + ".");
    }
    String rest = whole.substring(colon + 1).strip();
    boolean isWeb = scheme.startsWith("http");
    rest = isWeb ? rest.replaceFirst("^/+", "") : rest;
    String host = isWeb ? firstPart(rest) : rest;
    if (host.isEmpty()
        || (isWeb && host.contains(" "))
        || rest.chars().anyMatch(Character::isISOControl)) {
      throw Options.invalid(
          param, "is not an address. Give one such as example.com/page or name@example.com.");
    }
    return scheme
        + (isWeb ? "://" : ":")
        + escaped(scheme.equals("tel") ? rest.replace(" ", "") : rest);
  }

  private static String withScheme(String typed) {
    String first = firstPart(typed);
    boolean hasPort = first.matches("(localhost|[^:@]+\\.[^:@]+):[0-9]+");
    if (!hasPort && first.matches("[A-Za-z][A-Za-z0-9+.-]*:.*")) {
      return typed;
    }
    if (first.matches("[^@ ]+@[^@ ]+\\.[^@ ]+")) {
      return "mailto:" + typed;
    }
    if (typed.matches("\\+[0-9][0-9 ().-]+")) {
      return "tel:" + typed;
    }
    // Without a dot it is a word, and what is left has no host and is refused.
    return hasPort || first.indexOf('.') > 0 || typed.startsWith("//")
        ? "https:" + typed
        : "https:";
  }

  private static String firstPart(String address) {
    return address.split("[/?#]", 2)[0];
  }

  private static String escaped(String text) {
    StringBuilder ascii = new StringBuilder();
    for (byte b : text.getBytes(UTF_8)) {
      if (b > ' ' && "\"<>\\^`{|}".indexOf(b) < 0) {
        ascii.append((char) b);
      } else {
        ascii.append('%').append(HEX.charAt((b >> 4) & 15)).append(HEX.charAt(b & 15));
      }
    }
    return ascii.toString();
  }
}
