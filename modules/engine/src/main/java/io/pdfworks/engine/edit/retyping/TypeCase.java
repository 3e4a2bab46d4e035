package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.edit.paragraphs.Writing;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.Looks;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.font.reading.Repertoire;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.TextState;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds type for new text on one page: in its neighbour's font, then in another subset of that
 * typeface, and last in the nearest of our own fonts.
 */
final class TypeCase {
  private record Drawer(Show show, Looks looks, Repertoire letters) {}

  private final Map<PdfFont, Drawer> drawers = new LinkedHashMap<>();
  private final Typesetter typesetter;
  private final Notices notices;

  TypeCase(Scene scene, Typesetter typesetter, Notices notices) {
    this.typesetter = typesetter;
    this.notices = notices;
    for (Glyph glyph : scene.glyphs()) {
      // The font of a scan's recognised text has codes for everything and shapes for nothing.
      Repertoire letters = drawerOf(glyph.show()).letters;
      if (!glyph.show().isInvisible()) {
        letters.add(glyph.letter());
      }
    }
  }

  /** Null where the font has no space, and a gap has to do. */
  @Nullable Letter spaceOf(Show show) {
    return drawerOf(show).letters.shownLetterFor(" ");
  }

  List<Piece> set(String text, Piece model, Paragraph paragraph, String param) {
    List<Piece> pieces = new ArrayList<>();
    for (int at = 0, end; at < text.length(); at = end) {
      end = endOfPiece(text, at);
      String typed = text.substring(at, end);
      double space = paragraph.space() * model.model().show().em() / paragraph.em();
      pieces.add(
          switch (typed) {
            case " " -> piece(Piece.Kind.SPACE, typed, space, model, Piece.Kept.NOTHING);
            case "\u00a0" -> piece(Piece.Kind.LETTERS, typed, space, model, Piece.Kept.NOTHING);
            case "\n" -> piece(Piece.Kind.BREAK, typed, 0, model, Piece.Kept.NOTHING);
            default -> letters(typed, model, param);
          });
    }
    return pieces;
  }

  /** A character, or a whole word if its letters have to be shaped together. */
  private static int endOfPiece(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) > ' ') {
      end++;
    }
    return Writing.isShaped(text.substring(start, end))
        ? end
        : start + Character.charCount(text.codePointAt(start));
  }

  private Piece letters(String typed, Piece model, String param) {
    Show show = model.model().show();
    TextState state = show.state();
    Piece.Own own = Writing.isShaped(typed) ? null : find(typed, show);
    if (own != null) {
      double advance = state.font().isVertical() ? own.letter().rise() : own.letter().width();
      double width = advance * state.size() * state.reach() * show.pace();
      return piece(Piece.Kind.LETTERS, typed, width, model, own);
    }
    Looks looks = drawerOf(show).looks;
    if (state.font().isVertical()) {
      throw Options.invalid(
          param,
          "needs "
              + Wording.quoted(typed)
              + ", which the font of that vertical text lacks. Delete the text and add new.");
    }
    TextLine line = typesetter.set(typed, Resemblance.nearestTo(looks), param);
    notices.substituted(looks.name(), typed);
    double width = line.width() * model.model().emSquare().scaleX();
    return piece(Piece.Kind.LETTERS, typed, width, model, new Piece.Substitute(line));
  }

  private Piece.@Nullable Own find(String character, Show show) {
    Drawer first = drawerOf(show);
    List<Drawer> alike = new ArrayList<>(List.of(first));
    for (Drawer other : drawers.values()) {
      if (!first.looks.name().isEmpty()
          && other.looks.name().equals(first.looks.name())
          && other.show.state().font().isVertical() == show.state().font().isVertical()) {
        alike.add(other);
      }
    }
    for (Drawer drawer : alike) {
      Letter letter = drawer.letters.letterFor(character);
      if (letter != null) {
        return new Piece.Own(drawer.show, letter);
      }
    }
    return null;
  }

  private Drawer drawerOf(Show show) {
    return drawers.computeIfAbsent(
        show.state().font(), font -> new Drawer(show, Looks.of(font), new Repertoire(font)));
  }

  private static Piece piece(
      Piece.Kind kind, String text, double width, Piece model, Piece.Type type) {
    Glyph glyph = model.model();
    return new Piece(kind, text, model.start(), width, glyph, model.row(), Piece.NEW, type);
  }
}
