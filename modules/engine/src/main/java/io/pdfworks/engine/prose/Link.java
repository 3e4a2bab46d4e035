package io.pdfworks.engine.prose;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where a run leads. */
public sealed interface Link {
  /** What no reader would run as code or open as a local file. */
  List<String> SAFE_SCHEMES = List.of("http:", "https:", "mailto:", "tel:", "ftp:");

  record ToAddress(String url) implements Link {}

  /** The page counts from 1. */
  record ToPage(int number) implements Link {}

  /** Null for an address that is not safe to follow. */
  static @Nullable Link to(String address) {
    String url = address.strip();
    String lower = url.toLowerCase(Locale.ROOT);
    return SAFE_SCHEMES.stream().anyMatch(lower::startsWith) ? new ToAddress(url) : null;
  }
}
