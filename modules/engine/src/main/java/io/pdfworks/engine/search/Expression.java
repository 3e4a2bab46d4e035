package io.pdfworks.engine.search;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's regular expression. RE2 finds one match in linear time, but may read to the end of the
 * text for each, so all reading is paid for from an allowance. That counts chars and not seconds,
 * and so runs out at the same place on every host.
 */
final class Expression implements Finder {
  /** Steps of the program, about a second's worth, that a pattern may spend on reading again. */
  private static final long SPARE_STEPS = 100_000_000;

  /**
   * A pattern that matches at every char reads each about four times, and twice for whole words.
   */
  private static final int READS_FOR_EACH_CHAR = 16;

  private static final int CHECKPOINT_MASK = 0xfff;
  private static final int FLAGS = Pattern.MULTILINE | Pattern.DOTALL;

  private final Needle needle;
  private final Folding folding;
  private final Pattern pattern;

  /** For whole words: {@code cat|category} prefers a match that ends inside the word. */
  private final @Nullable Pattern longest;

  private long allowance;

  Expression(String source, Needle needle, Folding asked, boolean wholeWord) {
    PatternRewriter rewriter = new PatternRewriter(source, needle, asked);
    String rewritten = rewriter.rewrite();
    this.needle = needle;
    folding = rewriter.folding();
    try {
      pattern = Pattern.compile(rewritten, FLAGS);
      longest = wholeWord ? Pattern.compile(rewritten, FLAGS | Pattern.LONGEST_MATCH) : null;
    } catch (PatternSyntaxException e) {
      throw needle.malformed(e.getDescription());
    }
    allowance = SPARE_STEPS / pattern.programSize();
  }

  @Override
  public Folding folding() {
    return folding;
  }

  @Override
  public List<Match> find(Folded text, Progress progress) {
    List<Match> matches = new ArrayList<>();
    for (Folded reading : text.readings()) {
      allowance += (long) READS_FOR_EACH_CHAR * reading.length();
      for (int from = 0, to = 0; from < reading.length(); from = ++to) {
        while (reading.at(to) != Query.BARRIER) {
          to++;
        }
        if (to > from) {
          new Passage(reading, from, to, progress).findAll(matches);
        }
      }
    }
    return Finder.merged(matches);
  }

  /** The text between two barriers. */
  private final class Passage implements CharSequence {
    private final Folded text;
    private final int from;
    private final int to;
    private final Progress progress;

    Passage(Folded text, int from, int to, Progress progress) {
      this.text = text;
      this.from = from;
      this.to = to;
      this.progress = progress;
    }

    void findAll(List<Match> matches) {
      Matcher matcher = pattern.matcher(this);
      for (int at = 0; at < length() && matcher.find(at); ) {
        int start = matcher.start();
        int end = longest == null ? matcher.end() : wordEnd(longest, start, matcher.end());
        at = Math.max(end, start + 1);
        if (end > start) {
          matches.add(text.match(from + start, from + end, needle));
        }
        while (longest != null && !text.isBoundary(from + at)) {
          at++;
        }
      }
    }

    private int wordEnd(Pattern greedy, int start, int end) {
      if (!text.isBoundary(from + start)) {
        return -1;
      }
      if (text.isBoundary(from + end)) {
        return end;
      }
      Matcher matcher = greedy.matcher(this);
      return matcher.find(start) && text.isBoundary(from + matcher.end()) ? matcher.end() : -1;
    }

    @Override
    public int length() {
      return to - from;
    }

    @Override
    public char charAt(int index) {
      if ((--allowance & CHECKPOINT_MASK) == 0) {
        progress.checkpoint();
      }
      if (allowance < 0) {
        throw needle.refusal(
            "takes too long, because it reads far ahead for each match. Put a limit such as"
                + " {0,100} in place of * or +.");
      }
      return text.at(from + index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return new Passage(text, from + start, from + end, progress);
    }

    @Override
    public String toString() {
      return text.slice(from, to);
    }
  }
}
