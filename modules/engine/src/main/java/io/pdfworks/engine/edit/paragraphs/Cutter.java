package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.scene.reading.Junction;
import io.pdfworks.engine.transcript.Hyphenation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Cuts the rows of one paragraph into pieces, in the order in which they are read. */
final class Cutter {
  /** A gap of this many usual spaces was made with a tab. */
  private static final double LEAST_TAB = 2.5;

  private static final List<String> LIGATURES = List.of("ff", "fi", "fl", "ffi", "ffl", "st", "st");
  private static final char FIRST_LIGATURE = '\ufb00';

  private final List<Row> rows;
  private final Frame frame;
  private final Margins margins;
  private final double space;
  private final boolean rightToLeft;
  private final List<Piece> pieces = new ArrayList<>();

  Cutter(List<Row> rows, Frame frame, Margins margins, double space, boolean rightToLeft) {
    this.rows = rows;
    this.frame = frame;
    this.margins = margins;
    this.space = space;
    this.rightToLeft = rightToLeft;
  }

  List<Piece> cut(IntPredicate endsInTypedBreak, Hyphenation hyphenation) {
    String lastWord = "";
    for (int row = 0; row < rows.size(); row++) {
      List<Word> words = rows.get(row).words();
      List<Double> gaps = rows.get(row).gaps(frame);
      double usualGap =
          margins.alignment() == Margins.Alignment.JUSTIFY ? Row.median(gaps, space) : space;
      List<Integer> order = Writing.order(words.stream().map(Word::text).toList(), rightToLeft);
      for (int at = 0; at < order.size(); at++) {
        int index = order.get(at);
        Word word = words.get(index);
        if (at > 0 && Math.abs(index - order.get(at - 1)) == 1) {
          addGap(gaps.get(Math.min(index, order.get(at - 1))), usualGap, word, row);
        } else if (at > 0) {
          addBlank(Piece.Kind.SPACE, " ", space);
        } else if (row > 0) {
          endRow(lastWord, word.text(), endsInTypedBreak.test(row - 1), hyphenation);
        }
        addWord(word, row);
        lastWord = word.text();
      }
    }
    return pieces;
  }

  private void endRow(String before, String after, boolean isTyped, Hyphenation hyphenation) {
    Piece last = pieces.get(pieces.size() - 1);
    boolean isSplit = Hyphenation.isBroken(before, after);
    if (isSplit
        && last.text().length() == 1
        && !hyphenation.mend(before, after).equals(before + after)) {
      pieces.remove(pieces.size() - 1);
      add(Piece.Kind.HYPHEN, "", last.start(), last.width(), last.model(), last.row(), last.type());
    } else if (isTyped) {
      addBlank(Piece.Kind.BREAK, "\n", 0);
    } else if (isSplit
        || before.endsWith("—")
        || areUnspaced(before, after)
        || splitsKorean(before, last.row())) {
      addBlank(Piece.Kind.JOINT, "", 0);
    } else {
      addBlank(Piece.Kind.SPACE, " ", space);
    }
  }

  private void addGap(double gap, double usual, Word next, int row) {
    boolean endsLabel =
        row == 0
            && margins.indentOf(0) < -space
            && Math.abs(Row.leftOf(next.glyphs(), frame) - margins.left()) < space / 4;
    if (endsLabel || gap > LEAST_TAB * usual || gap < space / 2) {
      addBlank(Piece.Kind.TAB, " ", gap);
    } else {
      addBlank(
          Piece.Kind.SPACE, " ", margins.alignment() == Margins.Alignment.JUSTIFY ? space : gap);
    }
  }

  /** One that cannot be told letter by letter stays in one piece. */
  private void addWord(Word word, int row) {
    List<Glyph> glyphs = new ArrayList<>(word.glyphs());
    if (Writing.isRightToLeft(word.text())) {
      Collections.reverse(glyphs);
    }
    String spelt = glyphs.stream().map(Cutter::textOf).collect(Collectors.joining());
    boolean readsOtherwise = !word.text().isEmpty() && !spelt.equals(word.text());
    if (Writing.isShaped(spelt) || (readsOtherwise && !spelt.chars().allMatch(Cutter::isPlain))) {
      addLetters(readsOtherwise ? word.text() : spelt, word.glyphs(), row);
    } else {
      glyphs.forEach(glyph -> addLetters(textOf(glyph), List.of(glyph), row));
    }
  }

  private void addLetters(String text, List<Glyph> glyphs, int row) {
    double start = Row.leftOf(glyphs, frame);
    double width = Row.rightOf(glyphs, frame) - start;
    List<Glyph> all = new ArrayList<>(glyphs);
    for (Glyph stray : rows.get(row).strays()) {
      if (!stray.isSpace()
          && glyphs.stream().anyMatch(glyph -> Junction.isOverprint(glyph, stray))) {
        all.add(stray);
      }
    }
    all.sort(Comparator.comparingInt(Glyph::index));
    add(Piece.Kind.LETTERS, text, start, width, glyphs.get(0), row, new Piece.Kept(all));
  }

  private void addBlank(Piece.Kind kind, String text, double width) {
    Piece last = pieces.get(pieces.size() - 1);
    add(
        kind,
        text,
        last.start() + last.width(),
        width,
        last.model(),
        last.row(),
        Piece.Kept.NOTHING);
  }

  private void add(
      Piece.Kind kind,
      String text,
      double start,
      double width,
      Glyph model,
      int row,
      Piece.Type type) {
    pieces.add(new Piece(kind, text, start, width, model, row, pieces.size(), type));
  }

  /** Korean breaks lines within words too. Only a space at the row's end tells that one ended. */
  private boolean splitsKorean(String before, int row) {
    return !before.isEmpty()
        && Writing.isHangul(before.charAt(before.length() - 1))
        && !rows.get(row).endsInSpace(frame)
        && rows.stream().anyMatch(other -> other.endsInSpace(frame));
  }

  private static boolean areUnspaced(String before, String after) {
    return !before.isEmpty()
        && !after.isEmpty()
        && Scripts.hasNoSpaces(before.charAt(before.length() - 1))
        && Scripts.hasNoSpaces(after.charAt(0));
  }

  /** Neither an accent that is set on its own, nor unknown, nor in a script that is reordered. */
  private static boolean isPlain(int character) {
    return "`^~¨¯´¸ˆˇ˘˙˚˛˜˝".indexOf(character) < 0
        && character != Word.UNKNOWN
        && !Scripts.isRightToLeft((char) character);
  }

  private static String textOf(Glyph glyph) {
    String text = Objects.requireNonNullElse(glyph.text(), String.valueOf(Word.UNKNOWN));
    // A soft hyphen that is drawn is a hyphen.
    return spelledOut(text.replace('\u00ad', '-'));
  }

  private static String spelledOut(String text) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      int ligature = character - FIRST_LIGATURE;
      out.append(
          ligature >= 0 && ligature < LIGATURES.size() ? LIGATURES.get(ligature) : character);
    }
    return out.toString();
  }
}
