package io.pdfworks.engine.redact;

import io.pdfworks.engine.redact.marking.Hit;
import io.pdfworks.engine.scene.reading.Passage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Other spellings of what was removed from a page. A field that shows 078-05-1120 holds 078051120,
 * one that shows $1,200.50 holds 1200.5, and a link to Jane Roe ends in jane-roe.
 */
final class Respellings {
  /** Anything shorter stands in too many other strings by chance. */
  private static final int SHORTEST = 5;

  private static final int MOST = 20_000;

  private final Set<String> seen = new HashSet<>();
  private final Set<String> spellings = new LinkedHashSet<>();

  void add(Hit hit) {
    add(Passage.of(hit.glyphs()).text());
  }

  void add(String text) {
    if (spellings.size() >= MOST || !seen.add(text)) {
      return;
    }
    List<String> parts = parts(text);
    if (parts.size() > 1) {
      for (String separator : List.of("", "-", "_", ".")) {
        addIfLong(String.join(separator, parts));
      }
    }
    if (text.matches("[^0-9]?[0-9][0-9,]*\\.[0-9]+")) {
      addIfLong(text.replaceAll("[^0-9.]", "").replaceAll("\\.?0*$", ""));
    }
  }

  Collection<String> all() {
    return spellings;
  }

  private void addIfLong(String spelling) {
    if (spelling.length() >= SHORTEST) {
      spellings.add(spelling);
    }
  }

  /** What lies between spaces and ASCII punctuation. */
  private static List<String> parts(String text) {
    List<String> parts = new ArrayList<>();
    for (int start = 0, end = 0; start < text.length(); start = ++end) {
      while (end < text.length() && !Echoes.isPunctuation(text.charAt(end))) {
        end++;
      }
      if (end > start) {
        parts.add(text.substring(start, end));
      }
    }
    return parts;
  }
}
