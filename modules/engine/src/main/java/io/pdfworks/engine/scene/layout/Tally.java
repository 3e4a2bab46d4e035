package io.pdfworks.engine.scene.layout;

import java.util.LinkedHashMap;
import java.util.Map;

/** Counts things, to say which there is most of. Of two with equal counts, the first wins. */
public final class Tally<T> {
  private final Map<T, Integer> counts = new LinkedHashMap<>();

  public void add(T thing, int count) {
    counts.merge(thing, count, Integer::sum);
  }

  public int of(T thing) {
    return counts.getOrDefault(thing, 0);
  }

  public T commonest(T otherwise) {
    T commonest = otherwise;
    int most = 0;
    for (Map.Entry<T, Integer> entry : counts.entrySet()) {
      if (entry.getValue() > most) {
        commonest = entry.getKey();
        most = entry.getValue();
      }
    }
    return commonest;
  }
}
