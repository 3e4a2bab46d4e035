package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.reading.Junction;
import java.util.ArrayList;
import java.util.List;

/**
 * Leaves out text that is there twice: printed again to look bold or to cast a shadow, or laid
 * invisibly over the real text by character recognition.
 */
final class Doubles {
  private Doubles() {}

  static List<Piece> without(List<Piece> pieces, Progress progress) {
    Atlas<Piece> atlas = new Atlas<>(pieces, Piece::core);
    List<Piece> kept = new ArrayList<>(pieces.size());
    for (Piece piece : pieces) {
      progress.checkpoint();
      Bounds core = piece.core();
      double middle = (core.bottom() + core.top()) / 2;
      double inset = Math.min(0.1 * piece.em(), core.width() / 2);
      List<Piece> under =
          atlas.meeting(new Bounds(core.left() + inset, middle, core.right() - inset, middle));
      if (piece.isInvisible() && !under.stream().allMatch(Piece::isInvisible)) {
        continue;
      }
      under.removeIf(other ->
          other.first().glyph().index() >= piece.first().glyph().index()
              || other.isInvisible() != piece.isInvisible());
      if (under.isEmpty()) {
        kept.add(piece);
      } else {
        keepWhatIsNew(piece, under, kept);
      }
    }
    return kept;
  }

  private static void keepWhatIsNew(Piece piece, List<Piece> earlier, List<Piece> kept) {
    List<Sign> signs = piece.signs();
    for (int first = 0, end = 0; first < signs.size(); first = ++end) {
      while (end < signs.size() && !hasTwin(signs.get(end), earlier)) {
        end++;
      }
      if (end > first) {
        kept.add(Piece.of(signs.subList(first, end), end == signs.size() && piece.endsWord()));
      }
    }
  }

  private static boolean hasTwin(Sign sign, List<Piece> pieces) {
    for (Piece piece : pieces) {
      List<Sign> signs = piece.signs();
      int low = 0;
      for (int high = signs.size(); low < high; ) {
        int middle = (low + high) >>> 1;
        if (signs.get(middle).left() < sign.left()) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      for (int at = Math.max(0, low - 2); at < Math.min(signs.size(), low + 2); at++) {
        if (Junction.isOverprint(signs.get(at).glyph(), sign.glyph())) {
          return true;
        }
      }
    }
    return false;
  }
}
