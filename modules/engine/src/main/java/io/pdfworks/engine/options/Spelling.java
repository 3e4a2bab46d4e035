package io.pdfworks.engine.options;

import io.pdfworks.engine.run.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Helps with a name that is not among the known ones. */
public final class Spelling {
  private static final int MOST_SLIPS = 2;

  private Spelling() {}

  public static String advice(String given, List<String> known) {
    String choices = "Choose from " + String.join(", ", known) + ".";
    return known.stream()
        .filter(name -> slips(given, name) <= MOST_SLIPS)
        .min(Comparator.comparingInt(name -> slips(given, name)))
        .map(name -> "Did you mean " + Wording.quoted(name) + "? " + choices)
        .orElse(choices);
  }

  /** Levenshtein's distance, ignoring case; the largest int where lengths rule out a slip. */
  public static int slips(String given, String known) {
    if (Math.abs(given.length() - known.length()) > MOST_SLIPS) {
      return Integer.MAX_VALUE;
    }
    int[] row = IntStream.rangeClosed(0, known.length()).toArray();
    for (int i = 0; i < given.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < known.length(); j++) {
        boolean same =
            Character.toLowerCase(given.charAt(i)) == Character.toLowerCase(known.charAt(j));
        int best = Math.min(diagonal + (same ? 0 : 1), Math.min(row[j], row[j + 1]) + 1);
        diagonal = row[j + 1];
        row[j + 1] = best;
      }
    }
    return row[known.length()];
  }
}
