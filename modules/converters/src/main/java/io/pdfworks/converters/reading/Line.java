package io.pdfworks.converters.reading;

import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runs of one paragraph, with white space folded as a browser folds it. */
public final class Line {
  private final List<Run> runs = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Look look = Look.PLAIN;
  private @Nullable Link link;

  /** White space that counts only if more text follows. */
  private final StringBuilder gap = new StringBuilder();

  public boolean isEmpty() {
    return runs.isEmpty() && text.isEmpty();
  }

  /** Whether two line breaks in a row have come, which is how some writers end a paragraph. */
  public boolean endsInBlankLine() {
    return gap.indexOf("\n\n") >= 0;
  }

  /** A line feed counts as a space. */
  public void add(String more, Look itsLook, @Nullable Link itsLink) {
    for (int at = 0; at < more.length(); at++) {
      char c = more.charAt(at);
      if (!isSpace(c)) {
        append(c, itsLook, itsLink);
      } else if (gap.isEmpty() && !isEmpty()) {
        gap.append(' ');
      }
    }
  }

  /** A line feed breaks the line. */
  public void addLines(String more, Look itsLook, @Nullable Link itsLink) {
    String[] lines = more.split("\n", -1);
    add(lines[0], itsLook, itsLink);
    for (int at = 1; at < lines.length; at++) {
      breakLine();
      add(lines[at], itsLook, itsLink);
    }
  }

  /** Keeps every space and line feed, but for those at the end of a line. */
  public void addCode(String more) {
    for (int at = 0; at < more.length(); at++) {
      char c = more.charAt(at);
      if (c == '\n') {
        breakLine();
      } else if (isSpace(c)) {
        gap.append(c == '\t' ? c : ' ');
      } else {
        append(c, Look.PLAIN, null);
      }
    }
  }

  public void breakLine() {
    gap.setLength(gap.lastIndexOf("\n") + 1);
    gap.append(isEmpty() ? "" : "\n");
  }

  /** Breaks the line unless it has just been broken. */
  public void endLine() {
    if (gap.indexOf("\n") < 0) {
      breakLine();
    }
  }

  /** The white space at its end, which {@link #take} drops. */
  public String gap() {
    return gap.toString();
  }

  /** Leaves it empty. */
  public List<Run> take() {
    endRun();
    List<Run> taken = List.copyOf(runs);
    runs.clear();
    gap.setLength(0);
    return taken;
  }

  /** A space between two looks has only what they share, so that no emphasis ends in one. */
  private void append(char c, Look itsLook, @Nullable Link itsLink) {
    if (Character.isISOControl(c) || "\u00ad\u200b\ufeff".indexOf(c) >= 0) {
      return;
    }
    if (!gap.isEmpty()) {
      Set<Look.Trait> shared = new HashSet<>(look.traits());
      shared.retainAll(itsLook.traits());
      changeTo(Look.of(shared), Objects.equals(link, itsLink) ? link : null);
      text.append(gap);
      gap.setLength(0);
    }
    changeTo(itsLook, itsLink);
    text.append(c);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || c == '\u00a0';
  }

  private void changeTo(Look nextLook, @Nullable Link nextLink) {
    if (!nextLook.equals(look) || !Objects.equals(nextLink, link)) {
      endRun();
      look = nextLook;
      link = nextLink;
    }
  }

  private void endRun() {
    if (!text.isEmpty()) {
      runs.add(new Run(text.toString(), look, link));
      text.setLength(0);
    }
  }
}
