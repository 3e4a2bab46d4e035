package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.Output;
import java.util.SortedMap;
import org.apache.pdfbox.cos.COSName;

/** Turns the content of pages by a few degrees, with their links, comments and fields. */
public final class Straightener {
  private Straightener() {}

  /** In user space: clockwise, round the middle of what is shown. */
  public static Matrix turning(PageFrame page, double degrees) {
    Box box = page.visible();
    double x = (box.left() + (double) box.right()) / 2;
    double y = (box.bottom() + (double) box.top()) / 2;
    return Matrix.translation(-x, -y)
        .then(Matrix.rotation(-degrees))
        .then(Matrix.translation(x, y));
  }

  /** Takes a copy of the whole document, and the degrees by the indexes of the pages to turn. */
  public static Output straighten(
      Document document, Output copy, SortedMap<Integer, Double> tilts, Warnings warnings) {
    Moves moves = new Moves(document, copy, warnings);
    for (int index = 0; index < copy.pages().size(); index++) {
      if (!tilts.containsKey(index)) {
        moves.leave(copy.pages().get(index));
      }
    }
    MovedContents contents = new MovedContents(moves);
    tilts.forEach((index, degrees) -> {
      Output.Page page = copy.pages().get(index);
      PageFrame frame = PageFrame.of(page.dictionary());
      page.dictionary().removeItem(COSName.THUMB);
      contents.move(
          page, new Move(turning(frame, degrees), frame.visible(), frame.visible(), null));
    });
    return moves.finish(copy.pages());
  }
}
