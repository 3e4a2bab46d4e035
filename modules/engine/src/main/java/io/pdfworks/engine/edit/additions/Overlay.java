package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Drawing;

/** A rectangle on a page as displayed, and the way to draw there without being cut off by it. */
record Overlay(Leaf leaf, Bounds seen) {
  static Overlay of(Leaf leaf, Bounds inUserSpace, String param) {
    Regions.requireOnPage(inUserSpace, leaf.dictionary(), leaf.number(), param);
    return new Overlay(leaf, inUserSpace.toArea().transformed(leaf.frame().toDisplay()).bounds());
  }

  Bounds inUserSpace() {
    return seen.toArea().transformed(leaf.frame().toUserSpace()).bounds();
  }

  Size size() {
    return new Size(seen.width(), seen.height());
  }

  /** With the drawing's origin at the rectangle's. The result is as large as the page. */
  Drawing placed(Drawing drawing) {
    return onPage(drawing, Matrix.translation(seen.left(), seen.bottom()));
  }

  Drawing stretched(Drawing drawing) {
    Size own = drawing.size();
    return scaled(drawing, seen.width() / own.width(), seen.height() / own.height());
  }

  /** As large as fits, in the middle. */
  Drawing fitted(Drawing drawing) {
    double factor = drawing.size().factorToFit(size());
    return scaled(drawing, factor, factor);
  }

  /** Takes what one of the other methods gave. */
  void draw(Drawing pageSized) {
    leaf.drawOnTop(pageSized, leaf.frame().toUserSpace());
  }

  private Drawing scaled(Drawing drawing, double across, double up) {
    double x = seen.left() + (seen.width() - across * drawing.size().width()) / 2;
    double y = seen.bottom() + (seen.height() - up * drawing.size().height()) / 2;
    return onPage(drawing, new Matrix(across, 0, 0, up, x, y));
  }

  private Drawing onPage(Drawing drawing, Matrix place) {
    String operators = "q " + Precise.spell(place) + " cm\n" + drawing.operators() + "Q\n";
    return new Drawing(Size.of(leaf.dictionary()), operators, drawing.resources());
  }
}
