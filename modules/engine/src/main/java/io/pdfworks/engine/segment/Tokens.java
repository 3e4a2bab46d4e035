package io.pdfworks.engine.segment;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.search.Alphabet;
import io.pdfworks.engine.text.unicode.Characters;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * Counts tokens as cl100k does. The libraries for it class characters by the platform's tables,
 * which differ between the browser and the server.
 */
final class Tokens {
  private static final List<String> CONTRACTIONS = List.of("s", "t", "d", "m", "re", "ve", "ll");
  private static final int DIGITS_TOGETHER = 3;

  /** Two neighbours, from the first one's start to the second one's end, that make a token. */
  private record Merge(int rank, int start, int end) implements Comparable<Merge> {
    @Override
    public int compareTo(Merge other) {
      return rank != other.rank ? rank - other.rank : start - other.start;
    }
  }

  private final Vocabulary vocabulary;
  private final Characters characters;

  Tokens(Host host) {
    vocabulary = new Vocabulary(host);
    characters = new Characters(host);
  }

  int countIn(String text) {
    int count = 0;
    for (int at = 0, end; at < text.length(); at = end) {
      end = endOfChunk(text, at);
      byte[] bytes = Utf8Encoder.of(text.substring(at, end));
      count += vocabulary.rankOf(bytes, 0, bytes.length) == Vocabulary.NONE ? merged(bytes) : 1;
    }
    return count;
  }

  /** No token reaches from one chunk into the next. */
  private int endOfChunk(String text, int start) {
    int first = text.codePointAt(start);
    int second = start + Character.charCount(first);
    for (String ending : first == '\'' ? CONTRACTIONS : List.<String>of()) {
      if (text.regionMatches(true, second, ending, 0, ending.length())) {
        return second + ending.length();
      }
    }
    if (characters.isNumber(first)) {
      return skip(text, start, characters::isNumber, DIGITS_TOGETHER);
    }
    int word = isLineEnd(first) ? second : skip(text, second, characters::isLetter, text.length());
    if (word > second || characters.isLetter(first)) {
      return word;
    }
    int lead = first == ' ' ? second : start;
    int signs = skip(text, lead, this::isSign, text.length());
    return signs > lead
        ? skip(text, signs, Tokens::isLineEnd, text.length())
        : endOfSpace(text, start);
  }

  /** Up to the last line end, or else leaving one space to go with what follows. */
  private static int endOfSpace(String text, int start) {
    int end = skip(text, start, Tokens::isSpace, text.length());
    for (int at = end; at > start; at--) {
      if (isLineEnd(text.charAt(at - 1))) {
        return at;
      }
    }
    return end == text.length() ? end : Math.max(start + 1, end - 1);
  }

  /** Merges bytes, the pair of the lowest rank first, and counts what is left. */
  private int merged(byte[] bytes) {
    int[] ends = new int[bytes.length];
    int[] previous = new int[bytes.length + 1];
    PriorityQueue<Merge> merges = new PriorityQueue<>();
    for (int at = 0; at < bytes.length; at++) {
      ends[at] = at + 1;
      previous[at + 1] = at;
      offer(merges, bytes, at, Math.min(at + 2, bytes.length));
    }
    int count = bytes.length;
    for (Merge merge = merges.poll(); merge != null; merge = merges.poll()) {
      int second = ends[merge.start()];
      if (second > 0 && second < bytes.length && ends[second] == merge.end()) {
        ends[merge.start()] = merge.end();
        ends[second] = 0;
        previous[merge.end()] = merge.start();
        count--;
        if (merge.start() > 0) {
          offer(merges, bytes, previous[merge.start()], merge.end());
        }
        if (merge.end() < bytes.length) {
          offer(merges, bytes, merge.start(), ends[merge.end()]);
        }
      }
    }
    return count;
  }

  private void offer(PriorityQueue<Merge> merges, byte[] bytes, int start, int end) {
    int rank = vocabulary.rankOf(bytes, start, end);
    if (rank != Vocabulary.NONE) {
      merges.add(new Merge(rank, start, end));
    }
  }

  private boolean isSign(int c) {
    return !isSpace(c) && !characters.isLetter(c) && !characters.isNumber(c);
  }

  private static boolean isSpace(int c) {
    return c <= Character.MAX_VALUE && (Alphabet.isSpace((char) c) || Alphabet.isLineEnd((char) c));
  }

  private static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r';
  }

  private static int skip(String text, int from, IntPredicate test, int most) {
    int at = from;
    for (int count = 0;
        count < most && at < text.length() && test.test(text.codePointAt(at));
        count++) {
      at += Character.charCount(text.codePointAt(at));
    }
    return at;
  }
}
