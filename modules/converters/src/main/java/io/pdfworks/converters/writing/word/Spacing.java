package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Turns the gaps that a page shows into Word's space before a paragraph and between its lines. */
final class Spacing {
  /** Word calls this spacing single, give or take the font. */
  private static final double SINGLE = 1.16;

  private static final int WIDEST_GAP = 72;

  private final IdentityHashMap<Element, Integer> gaps = new IdentityHashMap<>();

  Spacing(List<Folio> folios) {
    for (Folio folio : folios) {
      List<Element> body = folio.body();
      for (int at = 1; at < body.size(); at++) {
        Box above = body.get(at - 1).box();
        Box box = body.get(at).box();
        double gap = box.top() - above.bottom();
        if (box.top() > above.centreY()) {
          gaps.put(
              body.get(at), Math.clamp(Math.round(gap - roomInLine(body.get(at))), 0, WIDEST_GAP));
        }
      }
    }
  }

  /** In points. Empty at the top of a page or a column. */
  Optional<Integer> before(Element element) {
    return Optional.ofNullable(gaps.get(element));
  }

  /** In twentieths of single spacing. Empty where there is only one line. */
  static Optional<Integer> betweenLines(Paragraph paragraph) {
    double size = sizeOf(paragraph);
    return paragraph.form().lines() > 1 && paragraph.form().leading() > 0 && size > 0
        ? Optional.of(
            Math.clamp(Math.round(20 * paragraph.form().leading() / (SINGLE * size)), 16, 60))
        : Optional.empty();
  }

  /** How much higher Word's line is than the box of the letters. */
  private static double roomInLine(Element element) {
    if (!(element instanceof Paragraph paragraph)) {
      return 0;
    }
    Form form = paragraph.form();
    double leading = form.lines() > 1 ? form.leading() : SINGLE * sizeOf(paragraph);
    return Math.max(0, Math.max(1, form.lines()) * leading - paragraph.box().height());
  }

  private static double sizeOf(Paragraph paragraph) {
    return Commonest.inRuns(List.of(paragraph), run -> run.look().size(), 0.0);
  }
}
