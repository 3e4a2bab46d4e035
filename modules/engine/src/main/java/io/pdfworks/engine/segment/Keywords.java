package io.pdfworks.engine.segment;

import io.pdfworks.engine.markdown.Plain;
import io.pdfworks.engine.search.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses tags by how often their own words stand in a segment, and above all in its headings. */
public final class Keywords {
  private static final int HEADING_WEIGHT = 3;

  /** From this length on, a stem also counts at the start of a compound. */
  private static final int TELLING_STEM = 6;

  private static final int SHORTEST_STEM = 3;
  private static final Set<String> CONJUNCTIONS = Set.of("and", "or", "und", "oder", "et", "ou");
  private static final Set<String> FILLERS =
      Set.of("of", "the", "for", "to", "in", "on", "a", "an");

  /** Taken off in this order, one of each row. */
  private static final List<List<String>> ENDINGS =
      List.of(
          List.of("ies", "es", "s"),
          List.of("ation", "ment", "ing", "ial", "ed", "al", "en"),
          List.of("ate", "at", "e", "y"));

  /** {@code Billing & Payments} has two phrases, either of which earns it. */
  private record Tag(String name, List<List<String>> phrases) {}

  private record Score(String tag, double points) {}

  private final List<Tag> tags;

  public Keywords(List<String> names) {
    tags = names.stream().map(name -> new Tag(name, phrasesOf(name))).toList();
  }

  /** The best first, and none that the segment gives no sign of. */
  public List<String> choose(Excerpt excerpt, int most) {
    Index headings = new Index(String.join("\n", excerpt.path()));
    Index body = new Index(Plain.of(excerpt.body()));
    List<Score> scores = new ArrayList<>();
    for (Tag tag : tags) {
      double points = 0;
      for (List<String> phrase : tag.phrases()) {
        points += HEADING_WEIGHT * headings.score(phrase) + body.score(phrase);
      }
      scores.add(new Score(tag.name(), points));
    }
    scores.removeIf(score -> score.points() == 0);
    scores.sort(Comparator.comparingDouble(score -> -score.points()));
    return scores.stream().limit(most).map(Score::tag).toList();
  }

  /** Where each stem stands in a text. */
  private static final class Index {
    private final List<String> stems;
    private final Map<String, List<Integer>> places = new HashMap<>();

    Index(String text) {
      stems =
          Words.of(text).stream()
              .filter(word -> !FILLERS.contains(word))
              .map(Keywords::stemOf)
              .toList();
      for (int at = 0; at < stems.size(); at++) {
        places.computeIfAbsent(keyOf(stems.get(at)), _ -> new ArrayList<>()).add(at);
      }
    }

    /** The whole phrase counts once for each of its words. Its words apart count a half. */
    double score(List<String> phrase) {
      long whole = placesOf(phrase.get(0)).filter(at -> standsAt(phrase, at)).count();
      boolean isScattered =
          phrase.stream()
              .allMatch(stem -> stem.length() > 1 && placesOf(stem).findAny().isPresent());
      return whole > 0 ? whole * Math.min(phrase.size(), 2) : isScattered ? 0.5 : 0;
    }

    private Stream<Integer> placesOf(String stem) {
      return places.getOrDefault(keyOf(stem), List.of()).stream()
          .filter(at -> stems.get(at).startsWith(stem));
    }

    private boolean standsAt(List<String> phrase, int start) {
      return start + phrase.size() <= stems.size()
          && IntStream.range(0, phrase.size())
              .allMatch(at -> keyOf(stems.get(start + at)).equals(keyOf(phrase.get(at))));
    }

    private static String keyOf(String stem) {
      return stem.substring(0, Math.min(stem.length(), TELLING_STEM));
    }
  }

  private static List<List<String>> phrasesOf(String name) {
    List<List<String>> phrases = new ArrayList<>();
    // R&D is one name, and Sales & Marketing two.
    for (String part : name.replace(" & ", ",").split("[,/;|、]", -1)) {
      phrases.add(new ArrayList<>());
      for (String word : Words.of(part)) {
        if (CONJUNCTIONS.contains(word)) {
          phrases.add(new ArrayList<>());
        } else if (!FILLERS.contains(word)) {
          phrases.get(phrases.size() - 1).add(stemOf(word));
        }
      }
    }
    phrases.removeIf(List::isEmpty);
    return phrases;
  }

  private static String stemOf(String word) {
    String stem = word;
    for (List<String> row : ENDINGS) {
      for (String ending : row) {
        if (stem.endsWith(ending)
            && !stem.endsWith("ss")
            && stem.length() - ending.length() >= SHORTEST_STEM) {
          stem = stem.substring(0, stem.length() - ending.length());
          break;
        }
      }
    }
    return stem;
  }
}
