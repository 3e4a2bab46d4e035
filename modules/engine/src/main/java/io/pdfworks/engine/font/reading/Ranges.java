package io.pdfworks.engine.font.reading;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Values for ranges of numbers. Where two ranges overlap, the later one counts. */
final class Ranges<V> {
  record Range<V>(long first, long last, V value) {}

  private final NavigableMap<Long, Range<V>> byFirst = new TreeMap<>();

  void put(long first, long last, V value) {
    if (first > last) {
      return;
    }
    for (Range<V> old = floor(last); old != null && old.last >= first; old = floor(last)) {
      byFirst.remove(old.first);
      if (old.last > last) {
        byFirst.put(last + 1, new Range<>(last + 1, old.last, old.value));
      }
      if (old.first < first) {
        byFirst.put(old.first, new Range<>(old.first, first - 1, old.value));
      }
    }
    byFirst.put(first, new Range<>(first, last, value));
  }

  @Nullable V get(long number) {
    Range<V> range = floor(number);
    return range == null || range.last < number ? null : range.value;
  }

  /** How many numbers have a value. */
  long size() {
    return byFirst.values().stream().mapToLong(range -> range.last - range.first + 1).sum();
  }

  private @Nullable Range<V> floor(long number) {
    Map.Entry<Long, Range<V>> entry = byFirst.floorEntry(number);
    return entry == null ? null : entry.getValue();
  }
}
