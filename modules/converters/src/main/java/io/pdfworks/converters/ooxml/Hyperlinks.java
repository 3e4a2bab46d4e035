package io.pdfworks.converters.ooxml;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Warning;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Warnings;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.HexFormat;
import java.util.NavigableSet;
import java.util.function.Consumer;

/** Where links lead. */
public final class Hyperlinks {
  private static final String SIGNS = "-._~:/?@!$&'()*+,;=";

  private Hyperlinks() {}

  /** Office calls a whole file damaged for one address that is no URI, and PDFs hold many such. */
  public static URI uriOf(Link.ToAddress address) {
    String url = address.url();
    try {
      return URI.create(new URI(url).toASCIIString());
    } catch (URISyntaxException _) {
      int colon = url.indexOf(':');
      int hash = url.indexOf('#');
      String path = escaped(url.substring(colon + 1, hash < 0 ? url.length() : hash));
      String fragment = hash < 0 ? "" : "#" + escaped(url.substring(hash + 1));
      return URI.create(
          url.substring(0, colon + 1) + (path.matches("/*") ? "///" : path) + fragment);
    }
  }

  public static void warnOfMissing(NavigableSet<Integer> pages, Consumer<Warning> warnings) {
    if (!pages.isEmpty()) {
      warnings.accept(
          Warnings.Code.LINKS_DROPPED.saying(
              "The links to "
                  + PageLists.named(pages)
                  + " lead to nothing that was converted, so only their text is kept."));
    }
  }

  private static String escaped(String part) {
    StringBuilder out = new StringBuilder();
    for (byte b : part.replaceAll("%(?!\\p{XDigit}{2})", "%25").getBytes(UTF_8)) {
      boolean isPlain =
          b > 0 && (Character.isLetterOrDigit(b) || b == '%' || SIGNS.indexOf(b) >= 0);
      out.append(
          isPlain ? Character.toString(b) : "%" + HexFormat.of().withUpperCase().toHexDigits(b));
    }
    return out.toString();
  }
}
