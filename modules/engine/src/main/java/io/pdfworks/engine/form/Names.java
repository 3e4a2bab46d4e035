package io.pdfworks.engine.form;

import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.options.Spelling;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Compares the names of fields and choices as people write them. */
public final class Names {
  private static final int SUGGESTIONS = 5;
  private static final int MOST_SLIPS = 2;

  /** Enough of a name to tell it from others. */
  private static final int COMPARED = 200;

  /** From a letter of ASCII to the form that East Asian keyboards type. */
  private static final int FULL_WIDTH = 0xfee0;

  private Names() {}

  /** In lower case, with single spaces between words and none round them. */
  public static String folded(String name) {
    StringBuilder folded = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean isSpace = c <= ' ' || c == '\u00a0';
      if (!isSpace) {
        folded.append(
            Character.toLowerCase(c >= '\uff01' && c <= '\uff5e' ? (char) (c - FULL_WIDTH) : c));
      } else if (!folded.isEmpty() && folded.charAt(folded.length() - 1) != ' ') {
        folded.append(' ');
      }
    }
    return folded.toString().trim();
  }

  /** The last part of a full name, without the index that XFA gives it. */
  public static String shortName(String name) {
    String last = name.substring(name.lastIndexOf('.') + 1);
    return last.endsWith("[0]") ? last.substring(0, last.length() - 3) : last;
  }

  /** Whether one looks like a mistyping of the other. Short names allow fewer slips. */
  public static boolean areClose(String one, String other) {
    return Spelling.slips(clipped(one), clipped(other))
        <= Math.min(MOST_SLIPS, one.length() / 2 - 1);
  }

  /** A sentence for someone who gave a name that the form lacks. */
  public static String advice(String given, List<Field> fields) {
    List<Field> fillable = fields.stream().filter(field -> field.kind().holdsValue()).toList();
    if (fillable.isEmpty()) {
      return "It has no fields to fill: add some with create-form, or write on it with edit.";
    }
    List<Field> nearest =
        best(
            given,
            fillable,
            field -> List.of(field.name(), shortName(field.name()), field.label()));
    return "The nearest "
        + (nearest.size() == 1 ? "is " : "are ")
        + quoted(nearest.stream().map(Field::name).toList())
        + ". form-data lists them all.";
  }

  static List<String> nearest(String given, List<String> known) {
    return best(given, known, List::of);
  }

  static String quoted(List<String> names) {
    return String.join(", ", names.stream().map(Wording::quoted).toList());
  }

  private static <T> List<T> best(
      String given, List<T> known, Function<T, List<String>> spellings) {
    double[] scores =
        known.stream()
            .mapToDouble(item ->
                spellings.apply(item).stream()
                    .mapToDouble(name -> likeness(given, name))
                    .max()
                    .orElse(0))
            .toArray();
    List<Integer> places = new ArrayList<>(IntStream.range(0, scores.length).boxed().toList());
    places.sort(Comparator.comparingDouble(place -> -scores[place]));
    return places.stream().limit(SUGGESTIONS).map(known::get).toList();
  }

  /** The share of letter pairs that both have, and more for what is only a slip away. */
  private static double likeness(String given, String known) {
    Set<String> own = pairsOf(given);
    Set<String> others = pairsOf(known);
    double shared = (double) own.stream().filter(others::contains).count();
    return 2 * shared / (own.size() + others.size()) + (areClose(given, known) ? 1 : 0);
  }

  private static Set<String> pairsOf(String name) {
    String text = " " + folded(clipped(name)) + " ";
    Set<String> pairs = new HashSet<>();
    for (int i = 1; i < text.length(); i++) {
      pairs.add(text.substring(i - 1, i + 1));
    }
    return pairs;
  }

  private static String clipped(String name) {
    return name.substring(Math.max(0, name.length() - COMPARED));
  }
}
