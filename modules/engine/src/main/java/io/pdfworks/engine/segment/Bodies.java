package io.pdfworks.engine.segment;

import io.pdfworks.engine.markdown.Piece;
import io.pdfworks.engine.search.Alphabet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Makes a stretch of Markdown stand by itself: a table gets its header, and code its fences. */
final class Bodies {
  private final String text;
  private final Room room;
  private final Map<Integer, Boolean> repeatable = new HashMap<>();

  Bodies(String text, Room room) {
    this.text = text;
    this.room = room;
  }

  String of(int start, int end, Section section) {
    Piece first = section.pieceAt(start);
    Piece last = section.pieceAt(end - 1);
    int from =
        first.kind() == Piece.Kind.CODE && repeatsLeadOf(first) ? start : skipBlanks(start, end);
    int to = trimmed(from, end);
    boolean isOpen =
        last.kind() == Piece.Kind.CODE && isPastLead(to, last) && to < trimmed(from, last.end());
    return opening(start, first)
        + text.substring(from, to)
        + (isOpen && repeatsLeadOf(last) ? "\n" + last.fence() : "");
  }

  /** Whether a segment that starts here has rows without their header. */
  boolean lacksHeader(int start, Section section) {
    Piece piece = section.pieceAt(start);
    return piece.kind() == Piece.Kind.TABLE && start > piece.start() && !repeatsLeadOf(piece);
  }

  int skipBlanks(int from, int end) {
    int at = from;
    while (at < end && Alphabet.isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  int trimmed(int start, int end) {
    int at = end;
    while (at > start && Alphabet.isBlank(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  private String opening(int start, Piece piece) {
    boolean hasLead = piece.kind() == Piece.Kind.CODE || piece.kind() == Piece.Kind.TABLE;
    if (!hasLead || !isPastLead(start, piece) || !repeatsLeadOf(piece)) {
      return "";
    }
    return piece.kind() == Piece.Kind.CODE ? piece.lead() + "\n" : piece.lead() + emptyCells(start);
  }

  /** Keeps the rest of a row that was cut under the right columns. */
  private String emptyCells(int start) {
    StringBuilder cells = new StringBuilder();
    for (int at = start - 1; text.charAt(at) != '\n'; at--) {
      cells.append(text.charAt(at) == '|' && text.charAt(at - 1) != '\\' ? "| " : "");
    }
    return cells.toString();
  }

  private static boolean isPastLead(int place, Piece piece) {
    return place >= piece.start() + piece.lead().length();
  }

  /** A header that leaves no room for a row is not worth having. */
  private boolean repeatsLeadOf(Piece piece) {
    return repeatable.computeIfAbsent(
        piece.start(),
        _ -> {
          String frame =
              piece.lead() + (piece.kind() == Piece.Kind.CODE ? "\n\n" + piece.fence() : "");
          return room.holdsInTwoThirds(frame)
              || (piece.kind() == Piece.Kind.TABLE && holdsEveryRowOf(piece));
        });
  }

  private boolean holdsEveryRowOf(Piece table) {
    int firstRow = Math.min(table.end(), table.start() + table.lead().length());
    return Arrays.stream(text.substring(firstRow, table.end()).split("\n", -1))
        .allMatch(row -> room.holds(table.lead() + row));
  }
}
