package io.pdfworks.engine.exposure;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.read.Revisions;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.Workbench;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what earlier revisions hold and the last one does not. Adding to a file exposes nothing.
 */
final class History {
  /** Each is read as a file of its own. */
  private static final int MOST_COMPARED = 100;

  private final Workbench bench;
  private final Fonts fonts;
  private final List<Source> earlier;
  private final Holdings present;
  private final Set<String> presentKeys = new HashSet<>();
  private final Map<Integer, String> presentLetters = new HashMap<>();
  private final Set<Long> comparedPrints = new HashSet<>();
  private final Map<String, Finding> lost = new LinkedHashMap<>();

  History(Workbench bench, Fonts fonts) {
    this.bench = bench;
    this.fonts = fonts;
    earlier = Revisions.earlier(bench.document().file());
    present = new Holdings(bench.document(), fonts, bench.progress());
  }

  /** The last one included. */
  int revisions() {
    return earlier.size() + 1;
  }

  List<Finding> findings() {
    if (earlier.isEmpty()) {
      return List.of();
    }
    present.notes().forEach(note -> presentKeys.add(Letters.of(note)));
    comparedPrints.addAll(present.prints());
    int unread = Math.max(0, earlier.size() - MOST_COMPARED);
    for (Source revision : earlier.subList(0, earlier.size() - unread)) {
      try {
        compare(new Holdings(open(revision), fonts, bench.progress()));
      } catch (ToolException | UnreadableContentException e) {
        unread++;
      }
    }
    if (unread > 0) {
      lose("", 0, null, "");
      bench
          .warnings()
          .add(
              Warnings.Code.PAGES_NOT_SEARCHED,
              Wording.count(unread, "earlier revision")
                  + " could not be compared with the last. Sanitize the file to remove them all.");
    }
    return List.copyOf(lost.values());
  }

  private void compare(Holdings past) {
    for (String note : past.notes()) {
      String letters = Letters.of(note);
      if (!letters.isEmpty() && !presentKeys.contains(letters)) {
        lose(letters, 0, null, note);
      }
    }
    List<Long> prints = past.prints();
    List<Integer> changed =
        IntStream.range(0, prints.size())
            .boxed()
            .filter(at -> comparedPrints.add(prints.get(at)))
            .toList();
    if (!changed.isEmpty()) {
      readPresentPagesOtherThan(new HashSet<>(prints));
    }
    boolean hasSamePages = prints.size() == present.prints().size();
    for (int index : changed) {
      String samePage = presentLetters.getOrDefault(index, "");
      for (Holdings.Item item : past.items(index)) {
        if (!presentKeys.contains(item.key()) && !samePage.contains(item.key())) {
          lose(
              item.key(),
              hasSamePages ? index + 1 : 0,
              hasSamePages ? item.place() : null,
              item.text());
        }
      }
    }
  }

  private void readPresentPagesOtherThan(Set<Long> unchanged) {
    List<Long> prints = present.prints();
    for (int index = 0; index < prints.size(); index++) {
      if (!unchanged.contains(prints.get(index)) && !presentLetters.containsKey(index)) {
        StringBuilder letters = new StringBuilder();
        for (Holdings.Item item : present.items(index)) {
          presentKeys.add(item.key());
          letters.append(item.text().isEmpty() ? "" : item.key());
        }
        presentLetters.put(index, letters.toString());
      }
    }
  }

  private Document open(Source revision) {
    Loader loader = new Loader(bench.limits(), bench.progress());
    String password = Passwords.forFile(bench.options(), 0);
    return new Document(loader.open(loader.admit(revision, 0), password));
  }

  private void lose(String key, int page, @Nullable Bounds place, String text) {
    lost.putIfAbsent(
        page + " " + key, new Finding(Finding.Kind.EARLIER_REVISION, page, place, text, List.of()));
  }
}
