package io.pdfworks.converters.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.facilities.WebPrinter;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;

/** Between the paths of a job's files and their addresses under the made-up origin. */
final class Addresses {
  private Addresses() {}

  static String of(String path) {
    return WebPrinter.ORIGIN
        + URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  /** Empty for an address elsewhere. */
  static Optional<String> pathOf(String address) {
    return address.startsWith(WebPrinter.ORIGIN)
        ? Optional.of(decoded(address.substring(WebPrinter.ORIGIN.length()).split("[?#]", 2)[0]))
        : Optional.empty();
  }

  /** For a message. */
  static String asWritten(String address) {
    return pathOf(address).orElse(address);
  }

  /** As browsers do it: a plus stays, and so does a per cent sign that starts no escape. */
  static String decoded(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
