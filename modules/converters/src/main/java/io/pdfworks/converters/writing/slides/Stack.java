package io.pdfworks.converters.writing.slides;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paragraphs that stand one below the other, and so share a text box. */
record Stack(List<Paragraph> paragraphs) {
  /** PowerPoint's single spacing, for a paragraph that has only one line to go by. */
  private static final double SINGLE = 1.2;

  private static final double USUAL_SIZE = 12;

  /** Gives the stack that the paragraph joined, or started at the end of the list. */
  static Stack joinOrStart(@Nullable Stack open, Paragraph next, List<Stack> all) {
    Stack stack = open != null && open.takes(next) ? open : new Stack(new ArrayList<>());
    if (stack.paragraphs.isEmpty()) {
      all.add(stack);
    }
    stack.paragraphs.add(next);
    return stack;
  }

  static double sizeOf(Paragraph paragraph) {
    double size = Commonest.inRuns(List.of(paragraph), run -> run.look().size(), 0.0);
    return size > 0 ? size : USUAL_SIZE;
  }

  static double leadingOf(Paragraph paragraph) {
    Form form = paragraph.form();
    return form.lines() > 1 && form.leading() > 0 ? form.leading() : SINGLE * sizeOf(paragraph);
  }

  /** Where its first line's box starts. A slide puts all extra leading above a line. */
  static double topOf(Paragraph paragraph) {
    return paragraph.box().bottom() - Math.max(1, paragraph.form().lines()) * leadingOf(paragraph);
  }

  Box box() {
    return paragraphs.stream().map(Paragraph::box).reduce(Box::union).orElseThrow();
  }

  boolean isHeading() {
    return paragraphs.getFirst().role() == Paragraph.Role.HEADING;
  }

  private boolean takes(Paragraph next) {
    Paragraph last = paragraphs.getLast();
    double gap = topOf(next) - last.box().bottom();
    double size = sizeOf(last);
    return !isHeading()
        && next.role() != Paragraph.Role.HEADING
        && gap > -0.3 * size
        && gap < 2 * size
        && startsAlike(last, next)
        && last.box().sharedWidth(next.box()) > 0;
  }

  /** A box has one far edge, so a paragraph that wrapped early would wrap late in a wider one. */
  private boolean startsAlike(Paragraph last, Paragraph next) {
    double right = Math.max(box().right(), next.box().right());
    return isSetFromLeft(last)
        && isSetFromLeft(next)
        && Stream.concat(paragraphs.stream(), Stream.of(next))
            .noneMatch(p -> p.form().lines() > 1 && right - p.box().right() > 4 * sizeOf(p));
  }

  static boolean isSetFromLeft(Paragraph paragraph) {
    Form form = paragraph.form();
    return !form.isRightToLeft()
        && (form.alignment() == Form.Alignment.START
            || form.alignment() == Form.Alignment.JUSTIFIED);
  }
}
