package io.pdfworks.engine.redact.findings;

import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts what a redaction removed. */
public final class Tally {
  /** What is counted for each page. */
  public enum Kind {
    REGIONS,
    MATCHES,
    GLYPHS,
    IMAGES,
    DRAWINGS,
    ANNOTATIONS,
    BOXES
  }

  private final SortedMap<Integer, Map<Kind, Integer>> pages = new TreeMap<>();
  private final Map<Place, Integer> places = new EnumMap<>(Place.class);

  /** Pages count from 1. */
  public void add(int page, Kind kind, int count) {
    if (count > 0) {
      pages.computeIfAbsent(page, _ -> new EnumMap<>(Kind.class)).merge(kind, count, Integer::sum);
    }
  }

  /** Matches that were cut out of the place, or things of its kind that were dropped. */
  public void add(Place place, int count) {
    if (count > 0) {
      places.merge(place, count, Integer::sum);
    }
  }

  /** Only those on which something was done. */
  public SortedMap<Integer, Map<Kind, Integer>> byPage() {
    return pages;
  }

  public int total(Kind kind) {
    return pages.values().stream().mapToInt(counts -> counts.getOrDefault(kind, 0)).sum();
  }

  public int in(Place place) {
    return places.getOrDefault(place, 0);
  }
}
