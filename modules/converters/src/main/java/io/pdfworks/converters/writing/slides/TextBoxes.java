package io.pdfworks.converters.writing.slides;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph;
import java.awt.Color;
import org.apache.poi.sl.usermodel.Insets2D;
import org.apache.poi.sl.usermodel.TextShape;
import org.apache.poi.sl.usermodel.VerticalAlignment;
import org.apache.poi.xslf.usermodel.XSLFTextParagraph;
import org.apache.poi.xslf.usermodel.XSLFTextShape;

/** Sets a stack of paragraphs so that its lines fall where they were printed. */
final class TextBoxes {
  /** Of the type size: a font that stands in for another must not push a word to the next line. */
  private static final double SLACK = 0.4;

  private static final double WIDER_FONT = 0.2;

  private final Lettering lettering;
  private final Fit fit;

  TextBoxes(Lettering lettering, Fit fit) {
    this.lettering = lettering;
    this.fit = fit;
  }

  /** An opaque box hides the print behind it. */
  void fill(XSLFTextShape shape, Stack stack, boolean isOpaque) {
    Box box = stack.box();
    Paragraph first = stack.paragraphs().getFirst();
    double bottom = Stack.topOf(first);
    double slack = SLACK * Stack.sizeOf(first);
    boolean wraps = stack.paragraphs().stream().anyMatch(TextBoxes::wraps);
    // LibreOffice wraps a title even where it is told not to.
    slack += wraps || first.form().alignment() == Form.Alignment.END ? 0 : WIDER_FONT * box.width();
    double before = Stack.isSetFromLeft(first) ? 0 : slack / 2;
    shape.setAnchor(
        fit.place(
            Box.between(box.left() - before, bottom, box.right() + slack - before, box.bottom())));
    shape.clearText();
    shape.setInsets(new Insets2D(0, 0, 0, 0));
    shape.setVerticalAlignment(VerticalAlignment.TOP);
    shape.setTextAutofit(TextShape.TextAutofit.NONE);
    shape.setWordWrap(wraps);
    if (isOpaque) {
      shape.setFillColor(Color.WHITE);
    }
    Markers markers = new Markers();
    for (Paragraph paragraph : stack.paragraphs()) {
      XSLFTextParagraph into = lettering.write(shape, paragraph, fit.scale());
      markers.mark(into, paragraph);
      // POI takes a negative length as points, and a positive one as a percentage.
      into.setLineSpacing(-Lettering.points(fit.scale() * Stack.leadingOf(paragraph)));
      into.setSpaceBefore(-Math.clamp(fit.scale() * (Stack.topOf(paragraph) - bottom), 0, 1000));
      indent(into, paragraph, box);
      bottom = paragraph.box().bottom();
    }
  }

  private void indent(XSLFTextParagraph into, Paragraph paragraph, Box stack) {
    if (Stack.isSetFromLeft(paragraph)) {
      double firstLine = paragraph.form().lines() > 1 ? paragraph.form().firstLine() : 0;
      if (paragraph.isItem()) {
        double marker =
            (0.6 + 0.5 * Math.max(1, paragraph.marker().length())) * Stack.sizeOf(paragraph);
        firstLine = paragraph.form().firstLine() < 0 ? paragraph.form().firstLine() : -marker;
      }
      into.setLeftMargin(
          fit.scale() * (paragraph.box().left() - stack.left() - Math.min(0, firstLine)));
      into.setIndent(fit.scale() * firstLine);
    }
  }

  private static boolean wraps(Paragraph paragraph) {
    return paragraph.form().lines() > paragraph.text().lines().count();
  }
}
