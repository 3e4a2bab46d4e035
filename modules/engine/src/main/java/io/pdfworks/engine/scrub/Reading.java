package io.pdfworks.engine.scrub;

import io.pdfworks.engine.search.Match;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some bytes say, and for each character the bytes that say it. So a match can be cut out
 * while the encoding, the markup and all else stay as they are.
 */
final class Reading {
  private final String text;

  /** Where each character starts and ends; null where each is one byte, in order. */
  private final int @Nullable [] spans;

  private Reading(String text, int @Nullable [] spans) {
    this.text = text;
    this.spans = spans;
  }

  /** One char for each byte. */
  static Reading of(String bytes) {
    return new Reading(bytes, null);
  }

  String text() {
    return text;
  }

  /** The bytes that this was read from, less those that say the matches. */
  String cutFrom(String bytes, List<Match> matches) {
    boolean[] gone = new boolean[bytes.length()];
    matches.forEach(match -> mark(match.start(), match.end(), gone));
    return without(bytes, gone);
  }

  String cutAllFrom(String bytes) {
    boolean[] gone = new boolean[bytes.length()];
    mark(0, text.length(), gone);
    return without(bytes, gone);
  }

  private void mark(int from, int to, boolean[] gone) {
    for (int at = from; at < to; at++) {
      if (at == from || startOf(at) != startOf(at - 1) || endOf(at) != endOf(at - 1)) {
        Arrays.fill(gone, startOf(at), endOf(at), true);
      }
    }
  }

  private static String without(String bytes, boolean[] gone) {
    StringBuilder rest = new StringBuilder();
    for (int at = 0; at < bytes.length(); at++) {
      if (!gone[at]) {
        rest.append(bytes.charAt(at));
      }
    }
    return rest.toString();
  }

  /** Starts a reading of what this one says. */
  Builder deeper() {
    return new Builder();
  }

  private int startOf(int index) {
    return spans == null ? index : spans[2 * index];
  }

  private int endOf(int index) {
    return spans == null ? index + 1 : spans[2 * index + 1];
  }

  final class Builder {
    private final StringBuilder said = new StringBuilder();
    private int[] bounds = new int[32];

    /** The characters stand for a stretch of the outer text, which goes if any of them does. */
    void add(String characters, int from, int to) {
      for (int at = 0; at < characters.length(); at++) {
        add(characters.charAt(at), from, to);
      }
    }

    void add(char character, int from, int to) {
      int at = 2 * said.length();
      if (at == bounds.length) {
        bounds = Arrays.copyOf(bounds, 2 * at);
      }
      said.append(character);
      bounds[at] = from < to ? startOf(from) : 0;
      bounds[at + 1] = from < to ? endOf(to - 1) : 0;
    }

    /** A character that no bytes stand for. */
    void separate(char separator) {
      add(separator, 0, 0);
    }

    Reading build() {
      return new Reading(said.toString(), bounds);
    }
  }
}
