package io.pdfworks.engine.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Host;
import java.util.Arrays;
import java.util.List;

/**
 * How typical each run of one to three letters is of each language.
 *
 * <p>The file has the languages' tags, each ended by a space and the list by a line feed. Records
 * follow in the order of their letters: three UTF-16 units, padded in front with zeros, a count,
 * and that many pairs of a language and its points.
 */
final class Profiles {
  private static final int KEY_BYTES = 6;

  private final byte[] file;
  private final List<String> tags;
  private final int[] records;

  Profiles(Host host) {
    file = host.resource("text/languages.bin");
    int start = 0;
    while (file[start] != '\n') {
      start++;
    }
    tags = List.of(new String(file, 0, start, ISO_8859_1).trim().split(" ", -1));
    int[] places = new int[file.length / KEY_BYTES];
    int count = 0;
    for (int at = start + 1; at < file.length; at += KEY_BYTES + 1 + 2 * file[at + KEY_BYTES]) {
      places[count++] = at;
    }
    records = Arrays.copyOf(places, count);
  }

  List<String> tags() {
    return tags;
  }

  /** Adds to the score of each language that has these letters, given in 16 bits each. */
  void score(long letters, int[] scores) {
    int low = 0;
    int high = records.length - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (keyAt(records[middle]) < letters) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (keyAt(records[low]) == letters) {
      int count = records[low] + KEY_BYTES;
      for (int pair = count + 1; pair < count + 1 + 2 * file[count]; pair += 2) {
        scores[file[pair]] += file[pair + 1] & 0xff;
      }
    }
  }

  private long keyAt(int place) {
    long key = 0;
    for (int at = place; at < place + KEY_BYTES; at++) {
      key = (key << 8) | (file[at] & 0xff);
    }
    return key;
  }
}
