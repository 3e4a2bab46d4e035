package io.pdfworks.engine.view;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.scene.layout.Tally;
import io.pdfworks.engine.structure.PageFrame;

/** A page held so that most of its text is upright, measured from its top left corner. */
public record View(PageFrame frame, Matrix fromUser) {
  /** Less text than this, in lines, is a label and does not say which way up the page is. */
  private static final int FEWEST_LINES = 3;

  public static View of(PageFrame displayed, PageLayout layout) {
    Tally<Integer> turns = new Tally<>();
    int lines = 0;
    for (Block block : layout.blocks()) {
      for (Line line : block.lines()) {
        Show show = line.words().get(0).glyphs().get(0).show();
        int turn = show.state().font().isVertical() ? displayed.rotation() : turnOf(show);
        turns.add(turn, line.words().size() * (turn == displayed.rotation() ? 3 : 1));
        lines++;
      }
    }
    int rotation = lines < FEWEST_LINES ? displayed.rotation() : turns.commonest(0);
    PageFrame frame = new PageFrame(displayed.visible(), rotation, displayed.unit());
    return new View(frame, frame.toDisplay().then(new Matrix(1, 0, 0, -1, 0, frame.height())));
  }

  public Box page() {
    return new Box(0, 0, frame.width(), frame.height());
  }

  public Box box(Bounds user) {
    double x0 = fromUser.x(user.left(), user.bottom());
    double y0 = fromUser.y(user.left(), user.bottom());
    double x1 = fromUser.x(user.right(), user.top());
    double y1 = fromUser.y(user.right(), user.top());
    return Box.between(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
  }

  public Bounds inUserSpace(Box box) {
    double height = frame.height();
    return new Bounds(box.left(), height - box.bottom(), box.right(), height - box.top())
        .toArea()
        .transformed(frame.toUserSpace())
        .bounds();
  }

  /** The rotation of the page that sets the text upright. */
  private static int turnOf(Show show) {
    double x = show.baseline().directionX();
    double y = show.baseline().directionY();
    if (Math.abs(x) >= Math.abs(y)) {
      return x > 0 ? 0 : 180;
    }
    return y > 0 ? 90 : 270;
  }
}
