package io.pdfworks.engine.search;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a run searches for. It remembers which needles it has found, so it serves one run. */
public final class Query {
  /** Stands between pieces of text that do not continue each other. No match crosses it. */
  public static final char BARRIER = '\0';

  /** Only text that is built for it forms new matches this often as the old ones are cut out. */
  private static final int MOST_ROUNDS = 32;

  private static final Comparator<Match> READING_ORDER =
      Comparator.comparingInt(Match::start)
          .thenComparingInt(Match::end)
          .thenComparing(match -> match.needle().kind())
          .thenComparingInt(match -> match.needle().index());

  private final List<Needle> needles;
  private final List<Preset> presets;
  private final List<Finder> finders;
  private final int phraseCount;
  private final Set<Needle> matched;

  private Query(
      List<Needle> needles,
      List<Preset> presets,
      List<Finder> finders,
      int phraseCount,
      Set<Needle> matched) {
    this.presets = List.copyOf(presets);
    this.needles = List.copyOf(needles);
    this.finders = finders;
    this.phraseCount = phraseCount;
    this.matched = matched;
  }

  /** Refuses a needle that cannot be searched for. No message repeats a term or a pattern. */
  public static Query of(
      List<String> terms,
      List<String> patterns,
      List<Preset> presets,
      boolean matchCase,
      boolean wholeWord) {
    Folding folding = matchCase ? Folding.STRICT : Folding.LOOSE;
    List<Needle> needles = new ArrayList<>();
    List<Finder> finders = new ArrayList<>();
    Terms literals = new Terms(folding, wholeWord);
    for (int i = 0; i < terms.size(); i++) {
      Needle needle = new Needle(Needle.Kind.TERM, i);
      if (!literals.add(terms.get(i), needle)) {
        throw needle.refusal("is blank. Type the text to find, or leave the term out.");
      }
      needles.add(needle);
    }
    if (!literals.isEmpty()) {
      finders.add(literals);
    }
    for (int i = 0; i < patterns.size(); i++) {
      Needle needle = new Needle(Needle.Kind.PATTERN, i);
      finders.add(new Expression(patterns.get(i), needle, folding, wholeWord));
      needles.add(needle);
    }
    for (int i = 0; i < presets.size(); i++) {
      Needle needle = new Needle(Needle.Kind.PRESET, i);
      finders.add(new PresetFinder(presets.get(i), needle));
      needles.add(needle);
    }
    return new Query(needles, presets, finders, 0, new LinkedHashSet<>());
  }

  /** Adds literal phrases, which match as whole words in any case. Blank ones are passed over. */
  public Query withPhrases(Collection<String> phrases) {
    Terms literals = new Terms(Folding.LOOSE, true);
    int count = phraseCount;
    for (String phrase : new LinkedHashSet<>(phrases)) {
      literals.add(phrase, new Needle(Needle.Kind.PHRASE, count++));
    }
    List<Finder> all = new ArrayList<>(finders);
    if (!literals.isEmpty()) {
      all.add(literals);
    }
    return new Query(needles, presets, all, count, matched);
  }

  /** The same query, for trials: what it finds does not count towards {@link #matched} here. */
  public Query unrecorded() {
    return new Query(needles, presets, finders, phraseCount, new LinkedHashSet<>());
  }

  public List<Preset> presets() {
    return presets;
  }

  public boolean isEmpty() {
    return finders.isEmpty();
  }

  /** Terms, patterns and presets, in that order; not the phrases. */
  public List<Needle> needles() {
    return needles;
  }

  /** Sorted by start. Matches of different needles may overlap. */
  public List<Match> find(String text, Progress progress) {
    List<Match> matches = new ArrayList<>();
    Map<Folding, Folded> folded = new EnumMap<>(Folding.class);
    for (Finder finder : finders) {
      if (finder.mayMatch(text)) {
        Folded haystack = folded.computeIfAbsent(finder.folding(), folding -> folding.fold(text));
        matches.addAll(finder.find(haystack, progress));
      }
    }
    matches.sort(READING_ORDER);
    matches.forEach(match -> matched.add(match.needle()));
    return matches;
  }

  /** The text less the matched characters, and less the matches that their going forms. */
  public String without(String text, Progress progress) {
    String rest = text;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Match> matches = find(rest, progress);
      if (matches.isEmpty()) {
        return rest;
      }
      StringBuilder kept = new StringBuilder();
      int at = 0;
      for (Match match : matches) {
        kept.append(rest, at, Math.max(at, match.start()));
        at = Math.max(at, match.end());
      }
      rest = kept.append(rest, at, rest.length()).toString();
    }
    return "";
  }

  /** The needles that any call so far has matched, on this query or one derived from it. */
  public Set<Needle> matched() {
    return Collections.unmodifiableSet(matched);
  }
}
