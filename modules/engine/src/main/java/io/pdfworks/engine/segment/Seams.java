package io.pdfworks.engine.segment;

import io.pdfworks.engine.markdown.Piece;
import io.pdfworks.engine.markdown.Plain;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.search.Alphabet;
import java.util.BitSet;

/** Judges the places at which a segment might end and the next one start. */
final class Seams {
  /** The best first. */
  enum Kind {
    BLOCK,
    /** Before an item of a list, or before the footnote of a paragraph. */
    ITEM,
    /** In a table or in code, a row or a line. */
    SENTENCE,
    LINE,
    WORD,
    /** Parts a heading from its text, or cuts a link, a piece of code or a table's header. */
    AWKWARD,
    LETTER,
    NONE;

    boolean isBetterThan(Kind other) {
      return compareTo(other) < 0;
    }
  }

  private final String text;
  private final BitSet spans;

  Seams(String text) {
    this.text = text;
    spans = Plain.spansIn(text);
  }

  /** Of a cut just before the place. */
  Kind at(int place, Section section) {
    int index = section.indexAt(place);
    Piece piece = section.pieces().get(index);
    if (place == piece.start()) {
      return before(piece, section.pieces().get(Math.max(0, index - 1)));
    }
    char c = text.charAt(place);
    char last = text.charAt(place - 1);
    boolean hasRows = piece.kind() == Piece.Kind.TABLE || piece.kind() == Piece.Kind.CODE;
    if (hasRows && last == '\n' && c != '\n' && place < piece.end()) {
      return isAtAnEdge(place, piece) ? Kind.AWKWARD : Kind.SENTENCE;
    }
    if (Alphabet.isBlank(c) || Character.isLowSurrogate(c)) {
      return Kind.NONE;
    }
    if (!Alphabet.isBlank(last) && !(Scripts.isWide(last) && Alphabet.isOfWord(c))) {
      return Sentences.startsAt(text, place) && !hasRows ? Kind.SENTENCE : Kind.LETTER;
    }
    if (spans.get(place)
        || piece.kind() == Piece.Kind.HEADING
        || (hasRows && place < piece.start() + piece.lead().length())) {
      return Kind.AWKWARD;
    }
    if (Sentences.startsAt(text, place)) {
      return hasRows ? Kind.LINE : Kind.SENTENCE;
    }
    return text.startsWith("  \n", place - 3) || c == '|' ? Kind.LINE : Kind.WORD;
  }

  private static Kind before(Piece piece, Piece previous) {
    if (previous.kind() == Piece.Kind.HEADING) {
      return Kind.AWKWARD;
    }
    return piece.kind() == Piece.Kind.ITEM || piece.kind() == Piece.Kind.FOOTNOTE
        ? Kind.ITEM
        : Kind.BLOCK;
  }

  /** Whether one side would have only a header or a fence. */
  private boolean isAtAnEdge(int line, Piece piece) {
    return line <= piece.start() + piece.lead().length() + 1
        || (piece.kind() == Piece.Kind.CODE && text.lastIndexOf('\n', piece.end() - 1) < line);
  }
}
