package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.structure.PageFrame;
import java.util.stream.Collectors;

/**
 * What is printed on a page, and the questions that the searches ask of it. A page that is read
 * from right to left is held mirrored, so that everywhere a label stands to the left of its blank.
 */
record Survey(
    Matrix fromUserSpace,
    Matrix toUserSpace,
    Bounds page,
    Print print,
    Linework lines,
    Labels labels,
    Progress progress) {
  static Survey of(Scene scene, PageFrame frame, Progress progress) {
    Bounds page = new Bounds(0, 0, frame.width(), frame.height());
    PageLayout layout = PageLayout.of(scene, frame, progress);
    String text = layout.blocks().stream().map(Block::text).collect(Collectors.joining());
    Matrix mirror =
        Signs.readFromTheRight(text) ? new Matrix(-1, 0, 0, 1, frame.width(), 0) : Matrix.IDENTITY;
    Matrix toDisplay = frame.toDisplay().then(mirror);
    Print print = new Print(layout, toDisplay, page);
    return new Survey(
        toDisplay,
        mirror.then(frame.toUserSpace()),
        page,
        print,
        new Linework(scene, toDisplay, page, progress),
        new Labels(print),
        progress);
  }

  static Bounds moved(Bounds box, Matrix matrix) {
    return box.toArea().transformed(matrix).bounds();
  }

  /** Whether it has no text and no drawing. */
  boolean isEmpty(Bounds box) {
    return print.within(box).isEmpty() && lines.isClear(box);
  }

  /** The box with its top lowered to below any text or rule in it. */
  Bounds withHeadroom(Bounds box) {
    Bounds inner = new Bounds(box.left() + 2, box.bottom() + 3, box.right() - 2, box.top());
    double top = box.top();
    for (Phrase phrase : print.within(inner)) {
      top = Math.min(top, phrase.box().bottom() - 1);
    }
    for (Bounds rule : lines.rulesIn(inner)) {
      top = Math.min(top, rule.bottom() - 0.5);
    }
    return new Bounds(box.left(), box.bottom(), box.right(), top);
  }
}
