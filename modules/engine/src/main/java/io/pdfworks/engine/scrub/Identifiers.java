package io.pdfworks.engine.scrub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Utf8;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSName;

/** Gives each identifier that holds a match one new name, which no other has. */
final class Identifiers {
  /** To tell names apart by. A pattern that matches those made of one may spare the next. */
  private static final List<String> ALPHABETS = List.of("0123456789", "abcdefghij", "_-", "~^");

  private static final int TRIES_FOR_EACH_ALPHABET = 8;

  private final Cutter cutter;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> renamed = new HashMap<>();
  private final Map<String, Integer> lastNumbers = new HashMap<>();

  Identifiers(List<Slot> slots, Cutter cutter) {
    this.cutter = cutter.unrecorded();
    for (Slot slot : slots) {
      if (slot.kind() == Slot.Kind.IDENTIFIER || slot.kind() == Slot.Kind.FIELD_NAME) {
        taken.add(textOf(slot.bytes()));
      }
    }
  }

  void rename(Slot slot) {
    String name = textOf(slot.bytes());
    if (slot.kind() == Slot.Kind.FIELD_NAME) {
      name =
          Arrays.stream(name.split("\\.", -1))
              .map(this::replacing)
              .collect(Collectors.joining("."));
    }
    name = replacing(name);
    slot.put()
        .accept(slot.value() instanceof COSName ? Text.keyToName(utf8(name)) : Text.toString(name));
  }

  private String replacing(String name) {
    String known = renamed.get(name);
    if (known == null) {
      Cutter.Cut cut = cutter.cut(utf8(name), Slot.Kind.TEXT);
      known = cut.matches() == 0 ? name : free(Utf8.decodeOrKeep(cut.bytes()));
      renamed.put(name, known);
    }
    return known;
  }

  private String free(String rest) {
    if (!rest.isBlank() && !Vocabulary.isName(rest) && taken.add(rest)) {
      return rest;
    }
    for (String stem : List.of(rest, "")) {
      for (String alphabet : ALPHABETS) {
        for (int tries = 0; tries < TRIES_FOR_EACH_ALPHABET; ) {
          String name = stem + "_" + spelt(lastNumbers.merge(stem, 1, Integer::sum), alphabet);
          if (cutter.finds(utf8(name), Slot.Kind.TEXT)) {
            tries++;
          } else if (taken.add(name)) {
            return name;
          }
        }
      }
    }
    return rest;
  }

  private static String spelt(int number, String alphabet) {
    StringBuilder digits = new StringBuilder();
    for (int rest = number; rest > 0; rest /= alphabet.length()) {
      digits.append(alphabet.charAt(rest % alphabet.length()));
    }
    return digits.reverse().toString();
  }

  private static String textOf(String bytes) {
    return Encodings.readings(bytes).get(0).text().replace("\ufeff", "");
  }

  private static String utf8(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
