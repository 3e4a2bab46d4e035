package io.pdfworks.engine.tools.office;

import io.pdfworks.engine.options.Paper;
import java.util.Arrays;

/** Sets text in a fixed-width font, line for line. A form feed starts a page. */
final class PlainText {
  /** In tenths of a point. A letter is 0.6 of the size wide. */
  private static final int USUAL_SIZE = 100;

  private static final int LEAST_SIZE = 80;

  /** A line printer's. Longer lines are paragraphs, which are meant to wrap. */
  private static final int WIDEST_REPORT = 136;

  private PlainText() {}

  static byte[] of(String text, Paper paper) {
    String[] lines = FlatOdf.linesOf(text.stripTrailing());
    int widest = Arrays.stream(lines).mapToInt(FlatOdf::widthOf).max().orElse(0);
    int columns = widest > WIDEST_REPORT ? 1 : widest + 1;
    boolean isLandscape = sizeFor(columns, paper, false) < LEAST_SIZE;
    int size = Math.max(LEAST_SIZE, Math.min(USUAL_SIZE, sizeFor(columns, paper, isLandscape)));
    String points = size / 10 + "." + size % 10 + "pt";

    FlatOdf odf = new FlatOdf("text");
    odf.add("<office:styles><style:default-style style:family='paragraph'>");
    odf.add("<style:text-properties fo:font-family='Liberation Mono' fo:font-size='" + points);
    odf.add("' style:font-size-asian='" + points + "' style:font-size-complex='" + points + "'/>");
    odf.add("</style:default-style></office:styles><office:automatic-styles>");
    odf.add("<style:style style:name='break' style:family='paragraph'>");
    odf.add("<style:paragraph-properties fo:break-before='page'/></style:style>");
    odf.addPageLayout(paper, isLandscape);
    odf.add("</office:automatic-styles><office:master-styles>");
    odf.add("<style:master-page style:name='Standard' style:page-layout-name='page'/>");
    odf.add("</office:master-styles><office:body><office:text>");
    for (String line : lines) {
      String[] pieces = line.split("\f", -1);
      for (int i = line.startsWith("\f") ? 1 : 0; i < pieces.length; i++) {
        odf.add(i == 0 ? "<text:p>" : "<text:p text:style-name='break'>");
        odf.addLine(pieces[i]);
        odf.add("</text:p>");
      }
    }
    odf.add("</office:text></office:body>");
    return odf.finish();
  }

  private static int sizeFor(int columns, Paper paper, boolean isLandscape) {
    return 100 * FlatOdf.widthWithinMargins(paper, isLandscape) / (6 * columns);
  }
}
