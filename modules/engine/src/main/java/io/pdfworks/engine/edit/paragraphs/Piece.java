package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.text.TextLine;
import java.util.List;

/**
 * The least that is moved as one: a letter, a word whose letters are joined, or a gap.
 *
 * @param start where it, or the model that a new one takes after, began in the file
 * @param model the glyph whose font, size and colour it has
 * @param row the model's, from 0
 * @param place its index among the file's own pieces, or {@link #NEW}
 */
public record Piece(
    Kind kind,
    String text,
    double start,
    double width,
    Glyph model,
    int row,
    int place,
    Type type) {
  public static final int NEW = -1;

  public enum Kind {
    LETTERS,
    /** Gives and stretches, and is not set at the end of a line. */
    SPACE,
    /** A gap that lines something up, and so keeps its width. */
    TAB,
    /** Where a word was split. It is set only if the line still ends there. */
    HYPHEN,
    /** A line's end with no space in it, as after a real hyphen or in Chinese. */
    JOINT,
    BREAK
  }

  /** What prints a piece. */
  public sealed interface Type {}

  /** Glyphs of the file, in the order in which they were drawn. A gap has none. */
  public record Kept(List<Glyph> glyphs) implements Type {
    public static final Kept NOTHING = new Kept(List.of());
  }

  /** A letter of the font that the show uses. */
  public record Own(Show show, Letter letter) implements Type {}

  /** Text in one of our fonts. */
  public record Substitute(TextLine line) implements Type {}

  /** The letters on both sides of one of the pieces, with the joint in its stead. */
  public static String wordAround(List<Piece> pieces, int middle, String joint) {
    StringBuilder word = new StringBuilder(joint);
    for (int at = middle - 1; at >= 0 && pieces.get(at).isInWord(); at--) {
      word.insert(0, pieces.get(at).text);
    }
    for (int at = middle + 1; at < pieces.size() && pieces.get(at).isInWord(); at++) {
      word.append(pieces.get(at).text);
    }
    return word.toString();
  }

  private boolean isInWord() {
    return kind == Kind.LETTERS && text.chars().allMatch(Writing::isInWord);
  }

  Piece withWidth(double other) {
    return new Piece(kind, text, start, other, model, row, place, type);
  }

  public boolean isGap() {
    return kind == Kind.SPACE || kind == Kind.TAB;
  }

  public boolean follows(Piece other) {
    return other.place != NEW && place == other.place + 1;
  }
}
