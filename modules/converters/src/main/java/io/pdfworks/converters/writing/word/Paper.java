package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Folio;
import java.math.BigInteger;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPageMar;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPageSz;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTSectPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STPageOrientation;

/** A section's page, in points. The margins are those that the text kept in the PDF. */
record Paper(double width, double height, double left, double right, double top, double bottom) {
  /** Word opens no page of more than 22 inches. */
  private static final double LONGEST_SIDE = 1584;

  private static final double SHORTEST_SIDE = 72;
  private static final double LEAST_MARGIN = 18;
  private static final double USUAL_MARGIN = 72;

  /** Word's fonts run a little wider or narrower, and a line that just fitted should still fit. */
  private static final double SLACK = 3;

  /** Each stretch of pages of one size has a paper, given by the number of its first page. */
  static NavigableMap<Integer, Paper> byFirstPage(List<Folio> folios) {
    NavigableMap<Integer, Paper> papers = new TreeMap<>();
    for (int start = 0, end = 0; start < folios.size(); start = end) {
      while (end < folios.size() && areAlike(folios.get(start), folios.get(end))) {
        end++;
      }
      papers.put(folios.get(start).number(), of(folios.subList(start, end)));
    }
    return papers;
  }

  double textWidth() {
    return width - left - right;
  }

  double textHeight() {
    return height - top - bottom;
  }

  void applyTo(CTSectPr section) {
    CTPageSz size = section.addNewPgSz();
    size.setW(Twips.big(width));
    size.setH(Twips.big(height));
    size.setOrient(width > height ? STPageOrientation.LANDSCAPE : STPageOrientation.PORTRAIT);
    CTPageMar margins = section.addNewPgMar();
    margins.setLeft(Twips.big(left));
    margins.setRight(Twips.big(right));
    margins.setTop(Twips.big(top));
    margins.setBottom(Twips.big(bottom));
    margins.setHeader(Twips.big(top / 2));
    margins.setFooter(Twips.big(bottom / 2));
    margins.setGutter(BigInteger.ZERO);
  }

  private static boolean areAlike(Folio one, Folio other) {
    return Math.abs(one.width() - other.width()) <= 0.03 * one.width()
        && Math.abs(one.height() - other.height()) <= 0.03 * one.height();
  }

  private static Paper of(List<Folio> folios) {
    double width = Math.clamp(folios.getFirst().width(), SHORTEST_SIDE, LONGEST_SIDE);
    double height = Math.clamp(folios.getFirst().height(), SHORTEST_SIDE, LONGEST_SIDE);
    double left = margin(folios, width, (_, box) -> box.left());
    double right = margin(folios, width, (folio, box) -> folio.width() - box.right() - SLACK);
    double top = margin(folios, height, (_, box) -> box.top());
    double bottom = margin(folios, height, (folio, box) -> folio.height() - box.bottom());
    // Short lines and short pages say nothing of the far margins.
    return new Paper(
        width,
        height,
        left,
        right > 1.5 * left ? left : right,
        Math.min(top, 1.5 * USUAL_MARGIN),
        Math.min(bottom, Math.min(top, USUAL_MARGIN)));
  }

  /** A few pages may go beyond it, as a cover does. */
  private static double margin(
      List<Folio> folios, double side, ToDoubleBiFunction<Folio, Box> gap) {
    double[] gaps =
        folios.stream()
            .flatMapToDouble(folio ->
                folio.body().stream()
                    .mapToDouble(e -> gap.applyAsDouble(folio, e.box()))
                    .min()
                    .stream())
            .sorted()
            .toArray();
    return Math.clamp(
        gaps.length == 0 ? USUAL_MARGIN : gaps[gaps.length / 4], LEAST_MARGIN, side / 4);
  }
}
