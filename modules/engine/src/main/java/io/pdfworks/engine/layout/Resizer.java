package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * Puts pages on paper of another size. Each stays the page that it was, with its content, tags and
 * /Rotate, and gets a transformation in front of that content.
 */
public final class Resizer {
  /** In points. Less than this is lost to rounding. */
  private static final double NOTHING = 0.5;

  /**
   * @param turnsWithPage whether the paper is turned to lie as each page does
   */
  public record Target(Size paper, boolean turnsWithPage, Fit fit, double margin) {}

  private final Target target;
  private final Moves moves;
  private final MovedContents contents;

  private Resizer(Target target, Moves moves) {
    this.target = target;
    this.moves = moves;
    contents = new MovedContents(moves);
  }

  /** Takes a copy of the whole document, and the indexes of the pages to change. */
  public static Output resize(
      Document document,
      Output copy,
      Set<Integer> indexes,
      Target target,
      Warnings warnings,
      Progress progress) {
    Resizer resizer = new Resizer(target, new Moves(document, copy, warnings));
    IntStream.range(0, copy.pages().size())
        .filter(index -> !indexes.contains(index))
        .forEach(index -> resizer.moves.leave(copy.pages().get(index)));
    List<Integer> cut = new ArrayList<>();
    for (int index : indexes) {
      progress.checkpoint();
      if (!resizer.resize(copy.pages().get(index))) {
        cut.add(index);
      }
    }
    if (!cut.isEmpty()) {
      warnings.add(
          Warnings.Code.CONTENT_HIDDEN,
          "Not all of "
              + (cut.size() == 1 ? "page " : "pages ")
              + Warnings.some(List.of(PageRanges.describe(cut).split(",", -1)))
              + " of "
              + document.quotedName()
              + " fits the paper. The rest is hidden, and is still in the file.");
    }
    return resizer.moves.finish(copy.pages());
  }

  /** False if a part of the page no longer shows. */
  private boolean resize(Output.Page placed) {
    COSDictionary page = placed.dictionary();
    Box visible = PageFrame.of(page).visible();
    Move move = moveOf(PageFrame.of(page));
    contents.move(placed, move);
    page.setItem(COSName.MEDIA_BOX, Boxes.toArray(move.paper()));
    Boxes.fitPrintBoxes(page, move.matrix(), move.shown());
    List.of(COSName.CROP_BOX, COSName.USER_UNIT, COSName.THUMB).forEach(page::removeItem);
    Box whole = move.box(visible);
    return whole.width() - move.shown().width() < NOTHING
        && whole.height() - move.shown().height() < NOTHING;
  }

  /** Works in user space, before /Rotate, where a sideways page needs its paper sideways too. */
  private Move moveOf(PageFrame page) {
    Box visible = page.visible();
    Size displayed = new Size(page.width(), page.height());
    Size paper =
        target.turnsWithPage()
            ? target
                .paper()
                .in(displayed.isLandscape() ? Orientation.LANDSCAPE : Orientation.PORTRAIT)
            : target.paper();
    boolean sideways = page.rotation() % 180 != 0;
    Size size = sideways ? displayed.turned() : displayed;
    Size sheet = sideways ? paper.turned() : paper;
    double margin = target.margin();
    Box room = Boxes.at(margin, margin, sheet.width() - 2 * margin, sheet.height() - 2 * margin);
    Matrix matrix =
        Matrix.translation(-visible.left(), -visible.bottom())
            .then(Matrix.scaling(page.unit(), page.unit()))
            .then(target.fit().centring(size, room));
    Box shown =
        Objects.requireNonNullElse(Boxes.transformed(visible, matrix).intersection(room), room);
    return new Move(matrix, shown, sheet.toBox(), null);
  }
}
