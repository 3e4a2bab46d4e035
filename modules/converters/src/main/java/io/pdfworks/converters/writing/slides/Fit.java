package io.pdfworks.converters.writing.slides;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Folio;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;

/** Where a page lies on its slide. All slides have one size, and a page of another is centred. */
record Fit(double scale, double left, double top) {
  static Fit of(Folio folio, Dimension slide) {
    double scale = Math.min(slide.width / folio.width(), slide.height / folio.height());
    return new Fit(
        scale,
        (slide.width - scale * folio.width()) / 2,
        (slide.height - scale * folio.height()) / 2);
  }

  boolean fillsSlide() {
    return left + top < 1;
  }

  Rectangle2D place(Box box) {
    return new Rectangle2D.Double(
        left + scale * box.left(),
        top + scale * box.top(),
        scale * box.width(),
        scale * box.height());
  }
}
