package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.run.Wording;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes names of labels, each different from all before it. */
final class Names {
  private static final int LONGEST_NAME = 40;
  private static final int LONGEST_LABEL = 200;
  private static final String LINE_NUMBER = "^[a-z] ([A-Z])";
  private static final String BLANK =
      "[\\x00-\\x20\\x7f-\\xa0\u1680\u2000-\u200b\u2028\u2029\u205f\u3000\ue000-\uf8ff\ufffd]+";
  private static final String TRIMMED = " :：?？.,;*_-–—•▶/";
  private static final List<String> SIGNATURE_WORDS =
      List.of(
          "signature",
          "signed",
          "sign here",
          "unterschrift",
          "handtekening",
          "assinatura",
          "podpis",
          "подпись",
          "签名",
          "簽名",
          "署名",
          "서명");
  private static final List<String> OTHER_THAN_SIGNING =
      List.of("date", "datum", "name", "pin", "дата");

  /** In small letters, since a spreadsheet's headers are matched in any case. */
  private final Set<String> taken = new HashSet<>();

  private final Map<String, Integer> counts = new HashMap<>();

  Names(Collection<String> reserved) {
    reserved.forEach(this::reserve);
  }

  /** A name with a dot is that of a field within a group, whose own name is then taken too. */
  void reserve(String name) {
    taken.add(name.split("\\.", -1)[0].toLowerCase(Locale.ROOT));
  }

  String after(String label, String fallback) {
    String words = tidied(label.replaceAll("\\([^)]*\\)?", " ").replace(".", ""));
    String stem = shortened(words.replaceFirst(LINE_NUMBER, "$1"));
    stem = stem.isEmpty() ? shortened(tidied(label.replaceAll("[().]", ""))) : stem;
    stem = stem.isEmpty() ? fallback : stem;
    String name = stem;
    while (!taken.add(name.toLowerCase(Locale.ROOT))) {
      name = stem + " " + (counts.merge(stem, 1, Integer::sum) + 1);
    }
    return name;
  }

  /** Without the punctuation round it, and without what a font gave no meaning. */
  static String tidied(String label) {
    String plain = label.replaceAll(BLANK, " ");
    int start = 0;
    int end = plain.length();
    while (start < end && TRIMMED.indexOf(plain.charAt(start)) >= 0) {
      start++;
    }
    while (end > start && TRIMMED.indexOf(plain.charAt(end - 1)) >= 0) {
      end--;
    }
    return Wording.shortened(plain.substring(start, end), LONGEST_LABEL);
  }

  /** Not "Date signed" or "Designed by". */
  static boolean asksForSignature(String label) {
    String words = " " + shortened(label).toLowerCase(Locale.ROOT).replace('(', ' ');
    return SIGNATURE_WORDS.stream()
            .anyMatch(word -> words.contains(word.charAt(0) > 0x2e80 ? word : " " + word))
        && OTHER_THAN_SIGNING.stream().noneMatch(word -> words.startsWith(" " + word));
  }

  /** Roughly, and by no table of the platform's, since those differ between hosts. */
  static boolean isLetter(int c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z')
        || (c >= 0xc0 && c < 0x2000)
        || (c >= 0x3040 && c < 0xd800);
  }

  /** At the end of a word, where there is one. */
  private static String shortened(String text) {
    if (text.length() <= LONGEST_NAME) {
      return text;
    }
    int space = text.lastIndexOf(' ', LONGEST_NAME);
    int cut = Character.isLowSurrogate(text.charAt(LONGEST_NAME)) ? LONGEST_NAME - 1 : LONGEST_NAME;
    return tidied(text.substring(0, space > LONGEST_NAME / 2 ? space : cut));
  }
}
