package io.pdfworks.engine.markdown;

import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds the blocks of Markdown, and leaves its text as it is. */
public final class Pieces {
  /** HTML whose lines are never headings, each with what ends it. */
  private static final List<List<String>> VERBATIM =
      List.of(
          List.of("<!--", "-->"),
          List.of("<pre", "</pre>"),
          List.of("<script", "</script>"),
          List.of("<style", "</style>"));

  private final String[] lines;
  private final int[] starts;

  private Pieces(String markdown) {
    lines = markdown.split("\n", -1);
    starts = new int[lines.length + 1];
    for (int at = 0; at < lines.length; at++) {
      starts[at + 1] = starts[at] + lines[at].length() + 1;
    }
  }

  public static List<Piece> of(String markdown, Progress progress) {
    Pieces scanner = new Pieces(markdown);
    List<Piece> pieces = new ArrayList<>();
    for (int line = 0; line < scanner.lines.length; line++) {
      progress.checkpoint();
      if (!scanner.isBlank(line)) {
        Piece piece = scanner.startingAt(line);
        pieces.add(piece);
        line = Arrays.binarySearch(scanner.starts, piece.end() + 1) - 1;
      }
    }
    return pieces;
  }

  private Piece startingAt(int first) {
    String line = lines[first];
    String fence = Lines.fenceOf(line);
    int level = Lines.headingLevel(line);
    if (!fence.isEmpty()) {
      int last = find(first + 1, at -> Lines.closes(fence, lines[at]));
      return piece(Piece.Kind.CODE, first, last, 0, line);
    }
    if (level > 0) {
      return piece(Piece.Kind.HEADING, first, first, level, titleOf(line.trim().substring(level)));
    }
    if (opensTable(first)) {
      int last = find(first + 2, at -> isBlank(at) || opensBlock(at)) - 1;
      return piece(Piece.Kind.TABLE, first, last, 0, line + "\n" + lines[first + 1] + "\n");
    }
    int verbatimEnd = endOfVerbatim(first);
    return verbatimEnd < lines.length
        ? piece(Piece.Kind.TEXT, first, verbatimEnd, 0, "")
        : paragraphAt(first);
  }

  private Piece paragraphAt(int first) {
    String line = lines[first];
    Piece.Kind kind =
        Lines.opensItem(line)
            ? Piece.Kind.ITEM
            : Lines.opensFootnote(line) ? Piece.Kind.FOOTNOTE : Piece.Kind.TEXT;
    boolean mayBeHeading =
        kind == Piece.Kind.TEXT && !line.startsWith(">") && Lines.underlineLevel(line) == 0;
    int next =
        find(
            first + 1,
            at ->
                isBlank(at)
                    || opensBlock(at)
                    || opensTable(at)
                    || (mayBeHeading && Lines.underlineLevel(lines[at]) > 0));
    int level = mayBeHeading && next < lines.length ? Lines.underlineLevel(lines[next]) : 0;
    if (level == 0) {
      return piece(kind, first, next - 1, 0, "");
    }
    String title = titleOf(String.join(" ", Arrays.asList(lines).subList(first, next)));
    return piece(Piece.Kind.HEADING, first, next, level, title);
  }

  /** The last line of front matter or of such HTML, or the number of lines. */
  private int endOfVerbatim(int first) {
    if (first == 0 && lines[0].trim().equals("---") && lines.length > 1 && lines[1].contains(":")) {
      return find(1, at -> lines[at].trim().equals("---") || lines[at].trim().equals("..."));
    }
    for (List<String> ends : VERBATIM) {
      if (lines[first].startsWith(ends.get(0))) {
        return Math.min(lines.length - 1, find(first, at -> lines[at].contains(ends.get(1))));
      }
    }
    return lines.length;
  }

  private boolean opensBlock(int at) {
    return Lines.headingLevel(lines[at]) > 0
        || !Lines.fenceOf(lines[at]).isEmpty()
        || Lines.opensItem(lines[at])
        || Lines.opensFootnote(lines[at]);
  }

  private boolean opensTable(int at) {
    return at + 1 < lines.length && lines[at].contains("|") && Lines.isTableRule(lines[at + 1]);
  }

  private boolean isBlank(int at) {
    return lines[at].chars().allMatch(Alphabet::isBlank);
  }

  /** The number of lines where none passes. */
  private int find(int from, IntPredicate test) {
    int at = from;
    while (at < lines.length && !test.test(at)) {
      at++;
    }
    return at;
  }

  private Piece piece(Piece.Kind kind, int first, int last, int level, String lead) {
    return new Piece(
        kind, starts[first], starts[Math.min(last + 1, lines.length)] - 1, level, lead);
  }

  private static String titleOf(String text) {
    String title = text.replace('\u00a0', ' ').trim();
    int end = title.length();
    while (end > 0 && title.charAt(end - 1) == '#') {
      end--;
    }
    boolean isClosed = end == 0 || title.charAt(end - 1) == ' ';
    return Plain.of(isClosed ? title.substring(0, end) : title).trim();
  }
}
