package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.edit.paragraphs.Row;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives the pieces of a paragraph's new text: the file's own wherever the text is the same. */
record Composer(Paragraph paragraph, TypeCase typeCase, String param) {
  List<Piece> compose(String text, Progress progress) {
    List<Piece> own = paragraph.pieces();
    List<Piece> byOffset = new ArrayList<>();
    own.forEach(piece -> byOffset.addAll(Collections.nCopies(piece.text().length(), piece)));
    Descent descent = new Descent(paragraph.text(), text, progress);
    List<Piece> pieces = new ArrayList<>();
    for (int at = 0; at < text.length(); ) {
      Piece kept = keptAt(at, descent, byOffset);
      if (kept != null) {
        keep(kept, pieces);
        at += kept.text().length();
        continue;
      }
      int start = at++;
      Piece model = byOffset.get(descent.model[start]);
      while (at < text.length()
          && keptAt(at, descent, byOffset) == null
          && byOffset.get(descent.model[at]).place() == model.place()) {
        at++;
      }
      String typed = text.substring(start, at);
      pieces.addAll(typeCase.set(typed, onBaseline(model, typed), paragraph, param));
    }
    return paragraph.withTabStops(pieces);
  }

  /** The piece that starts here and is all there. */
  private static @Nullable Piece keptAt(int at, Descent descent, List<Piece> byOffset) {
    int old = descent.source[at];
    Piece piece = old < 0 ? null : byOffset.get(old);
    if (piece == null || (old > 0 && byOffset.get(old - 1).place() == piece.place())) {
      return null;
    }
    int last = piece.text().length() - 1;
    return at + last < descent.source.length && descent.source[at + last] == old + last
        ? piece
        : null;
  }

  /** A line's end that says nothing stays while the pieces on both sides of it do. */
  private void keep(Piece piece, List<Piece> into) {
    Piece before = piece.place() == 0 ? null : paragraph.pieces().get(piece.place() - 1);
    if (before != null
        && before.text().isEmpty()
        && !into.isEmpty()
        && before.follows(into.get(into.size() - 1))) {
      into.add(before);
    }
    into.add(piece);
  }

  /** Words that follow a footnote's mark are no part of it. */
  private Piece onBaseline(Piece model, String typed) {
    Row row = paragraph.rows().get(model.row());
    Predicate<Piece> isRaised =
        piece -> Math.abs(paragraph.frame().across(piece.model()) - row.baseline()) > row.em() / 8;
    if (typed.indexOf(' ') < 0 || !isRaised.test(model)) {
      return model;
    }
    return paragraph.pieces().stream()
        .filter(piece -> piece.row() == model.row() && !isRaised.test(piece))
        .min(Comparator.comparingInt(piece -> Math.abs(piece.place() - model.place())))
        .orElse(model);
  }
}
