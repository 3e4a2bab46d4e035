package io.pdfworks.engine.language;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.search.Alphabet;
import io.pdfworks.engine.text.unicode.Characters;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Tells the language of a text, by its script and its runs of letters, in whole numbers only. */
public final class Linguist {
  /** BCP 47 for a language that cannot be told. */
  public static final String UNKNOWN = "und";

  private static final Guess NOTHING = new Guess(UNKNOWN, 0, List.of());
  private static final int FEWEST_LETTERS = 12;
  private static final int MOST_CHARACTERS = 1500;

  /** How far another language must be ahead of the expected one: about one telling word. */
  private static final int HEAD_START = 200;

  /** And a further fiftieth of its score. */
  private static final int CLOSE_SHARE = 50;

  /** What a character of Chinese, Japanese or Korean says, in letters. */
  private static final int WIDE_WEIGHT = 3;

  private final Profiles profiles;
  private final Characters characters;

  public Linguist(Host host) {
    profiles = new Profiles(host);
    characters = new Characters(host);
  }

  /**
   * @param letters how many it rests on, and 0 where they are too few to go by
   * @param rivals the languages that the text might also be in
   */
  public record Guess(String language, int letters, List<String> rivals) {
    /** A text that says too little, such as a heading or a table of figures, is as expected. */
    public String expecting(String usual) {
      return letters == 0 || rivals.contains(usual) ? usual : language;
    }
  }

  public Guess guess(String text) {
    String sample = text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
    Map<String, Integer> letters = new LinkedHashMap<>();
    for (int place = 0; place < sample.length(); place++) {
      char c = sample.charAt(place);
      if (characters.isLetter(c)) {
        letters.merge(byScript(c), c >= '\u3000' ? WIDE_WEIGHT : 1, Integer::sum);
      }
    }
    int kana = letters.getOrDefault("ja", 0);
    int han = letters.getOrDefault("zh", 0);
    if (20 * kana > han) {
      letters.put("ja", kana + han);
    }
    String most =
        Commonest.of(List.copyOf(letters.entrySet()), Map.Entry::getKey, Map.Entry::getValue, "");
    int count = letters.getOrDefault(most, 0);
    if (count < FEWEST_LETTERS) {
      return NOTHING;
    }
    // A Japanese heading may well have no kana.
    boolean mayBeJapanese = most.equals("zh") && count < 5 * FEWEST_LETTERS;
    return most.isEmpty()
        ? byLetters(sample, count)
        : new Guess(most, count, mayBeJapanese ? List.of("ja") : List.of());
  }

  private Guess byLetters(String sample, int letters) {
    List<String> tags = profiles.tags();
    int[] scores = new int[tags.size()];
    // Each word counts once, so that a name down a table's column decides nothing.
    for (String word :
        new LinkedHashSet<>(Arrays.asList(sample.replace('\n', ' ').split(" ", -1)))) {
      if (!word.contains("://") && !word.contains("@")) {
        score(word + " ", scores);
      }
    }
    int best = Arrays.stream(scores).max().orElse(0);
    int near = Math.max(1, best - HEAD_START - best / CLOSE_SHARE);
    List<String> rivals =
        IntStream.range(0, scores.length)
            .filter(at -> scores[at] >= near)
            .boxed()
            .sorted(Comparator.comparingInt(at -> -scores[at]))
            .map(tags::get)
            .toList();
    return rivals.isEmpty() ? NOTHING : new Guess(rivals.get(0), letters, rivals);
  }

  private void score(String word, int[] scores) {
    long last = ' ';
    for (int place = 0; place < word.length(); place++) {
      char c = word.charAt(place);
      char letter = characters.isLetter(c) || characters.isMark(c) ? asInProfiles(c) : ' ';
      long run = (last << 16) | letter;
      if (letter != ' ') {
        profiles.score(letter, scores);
      }
      if (letter != ' ' || last != ' ') {
        profiles.score(run & 0xffffffffL, scores);
      }
      if (last > 0xffff) {
        profiles.score(run, scores);
      }
      last = letter == ' ' ? ' ' : run & 0xffffffffL;
    }
  }

  /** Empty for a script that the profiles know. */
  private static String byScript(char c) {
    if (c >= '\u3040' && c <= '\u30ff') {
      return "ja";
    }
    if (c >= '\uac00' && c <= '\ud7a3') {
      return "ko";
    }
    if (c >= '\u0530' && c <= '\u058f') {
      return "hy";
    }
    return Scripts.isWide(c) ? "zh" : c >= '\u10a0' && c <= '\u10ff' ? "ka" : "";
  }

  private static char asInProfiles(char c) {
    char small = Alphabet.small(c);
    return switch (small) {
      case 'ș' -> 'ş';
      case 'ț' -> 'ţ';
      case '\u06cc' -> '\u064a'; // Persian yeh, as the Arabic one
      default -> small >= '\u1ea0' && small <= '\u1eff' ? '\u1ec3' : small; // Vietnamese vowels
    };
  }
}
