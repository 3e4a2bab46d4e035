package io.pdfworks.engine.tools.sanitize;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.run.Wording;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** How much of each kind a file holds, on which pages, and a few examples. */
final class Findings {
  private static final int MOST_EXAMPLES = 5;
  private static final int LONGEST_EXAMPLE = 100;

  private static final class Entry {
    int count;
    final Set<String> examples = new LinkedHashSet<>();
    final Set<Integer> pages = new TreeSet<>();
  }

  private final Map<Kind, Entry> entries = new EnumMap<>(Kind.class);

  /** The page is 0 for none, and the example may be empty. */
  void add(Kind kind, int page, String example) {
    add(kind, page, example, 1);
  }

  /** For things that are on no page, and that have nothing to quote. */
  void addCount(Kind kind, String description, int count) {
    if (count > 0) {
      add(kind, 0, description, count);
    }
  }

  void add(Kind kind, int page, String example, int count) {
    Entry entry = entries.computeIfAbsent(kind, _ -> new Entry());
    entry.count += count;
    if (page > 0) {
      entry.pages.add(page);
    }
    String line = entry.examples.size() < MOST_EXAMPLES ? oneLine(example) : "";
    if (!line.isEmpty()) {
      entry.examples.add(line);
    }
  }

  JsonObject toJson() {
    JsonArray found = Json.array();
    entries.values().removeIf(entry -> entry.count == 0);
    entries.forEach((kind, entry) ->
        found.add(
            Json.object()
                .add("kind", kind.wireName())
                .add("count", entry.count)
                .add("examples", Json.array(entry.examples.toArray(new String[0])))
                .add("pages", Json.array(entry.pages.stream().mapToInt(page -> page).toArray()))));
    return Json.object().add("found", found);
  }

  /** Such as {@code Author: Ada}, or whichever of the two there is. */
  static String labelled(String label, String text) {
    return label.isEmpty() || text.isEmpty() ? label + text : label + ": " + text;
  }

  private static String oneLine(String text) {
    String start = Wording.shortened(text.trim(), LONGEST_EXAMPLE);
    String line = start.replaceAll("[\\x00-\\x20]+", " ").trim();
    return start.length() < text.trim().length() ? line + "…" : line;
  }
}
