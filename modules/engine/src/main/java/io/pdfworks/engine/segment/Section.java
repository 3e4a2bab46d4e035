package io.pdfworks.engine.segment;

import io.pdfworks.engine.markdown.Manuscript;
import io.pdfworks.engine.markdown.Piece;
import io.pdfworks.engine.markdown.Pieces;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;

/**
 * What lies under one heading, or on one slide or sheet. No segment reaches beyond it.
 *
 * @param path its heading and those above it, the outermost first
 */
record Section(List<String> path, List<Piece> pieces) {
  /** A heading that has nothing but a lower one under it goes with that one. */
  static List<Section> of(Manuscript manuscript, Progress progress) {
    List<Section> sections = new ArrayList<>();
    List<Piece> headings = new ArrayList<>();
    List<Piece> pieces = new ArrayList<>();
    for (Piece piece : Pieces.of(manuscript.text(), progress)) {
      Piece last = pieces.isEmpty() ? piece : pieces.get(pieces.size() - 1);
      boolean isHeading = piece.kind() == Piece.Kind.HEADING;
      boolean isApart =
          manuscript.arePagesApart()
              && manuscript.pageAt(last.start()) != manuscript.pageAt(piece.start());
      boolean isLower = last.kind() == Piece.Kind.HEADING && last.level() < piece.level();
      if (!pieces.isEmpty() && (isApart || (isHeading && !isLower))) {
        sections.add(under(headings, pieces));
        pieces = new ArrayList<>();
      }
      headings.removeIf(above -> isApart || (isHeading && above.level() >= piece.level()));
      if (isHeading) {
        headings.add(piece);
      }
      pieces.add(piece);
    }
    if (!pieces.isEmpty()) {
      sections.add(under(headings, pieces));
    }
    return sections;
  }

  private static Section under(List<Piece> headings, List<Piece> pieces) {
    return new Section(
        headings.stream().map(Piece::lead).filter(title -> !title.isEmpty()).toList(), pieces);
  }

  int start() {
    return pieces.get(0).start();
  }

  int end() {
    return pieces.get(pieces.size() - 1).end();
  }

  /** The index of the last piece that starts there or before. */
  int indexAt(int place) {
    int low = 0;
    int high = pieces.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (pieces.get(middle).start() <= place) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  Piece pieceAt(int place) {
    return pieces.get(indexAt(place));
  }
}
