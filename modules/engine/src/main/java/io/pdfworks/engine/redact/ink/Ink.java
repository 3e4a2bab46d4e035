package io.pdfworks.engine.redact.ink;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Contour;
import java.util.ArrayList;
import java.util.List;

/** Cuts paths. The areas are in the path's own space. */
public final class Ink {

  private Ink() {}

  /**
   * The same instance if no edge enters an area. Otherwise no edge does any more, and outside the
   * areas the path fills and clips as before, by either rule. The result may be empty.
   */
  public static Contour cutFill(Contour path, List<Area> areas) {
    List<Piece> pieces = Piece.of(path, true);
    List<Window> waiting = Window.of(areas);
    int windows = waiting.size();
    // A cut runs along its area's sides, and so may enter an area that was passed over. It never
    // enters one that has been cut, because nothing is filled there.
    for (boolean isSettled = false; !isSettled; ) {
      isSettled = true;
      List<Window> passedOver = new ArrayList<>();
      for (Window window : waiting) {
        if (pieces.stream().anyMatch(window::isEnteredBy)) {
          pieces = Hole.punch(pieces, window);
          isSettled = false;
        } else {
          passedOver.add(window);
        }
      }
      waiting = passedOver;
    }
    return waiting.size() == windows ? path : Piece.joined(pieces);
  }

  /** Leaves out the stretches and dots that lie in an area. The same instance if there is none. */
  public static Contour cutStroke(Contour path, List<Area> areas) {
    List<Piece> pieces = Piece.of(path, false);
    boolean isCut = false;
    for (Window window : Window.of(areas)) {
      List<Piece> kept = new ArrayList<>();
      for (Piece piece : pieces) {
        if (window.isEnteredBy(piece)) {
          kept.addAll(window.outside(piece));
          isCut = true;
        } else {
          kept.add(piece);
        }
      }
      pieces = kept;
    }
    return isCut ? Piece.joined(pieces) : path;
  }

  /**
   * Whether an edge or a point lies in the area, and not merely on its side.
   *
   * @param closesPieces whether each piece ends with a line back to its start, as when it is filled
   */
  public static boolean enters(Contour path, boolean closesPieces, Area area) {
    List<Piece> pieces = Piece.of(path, closesPieces);
    return Window.of(List.of(area)).stream()
        .anyMatch(window -> pieces.stream().anyMatch(window::isEnteredBy));
  }
}
