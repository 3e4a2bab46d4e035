package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPPrGeneral;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTRPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTSpacing;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyle;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STJc;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STLineSpacingRule;

/**
 * What most paragraphs of a kind are like.
 *
 * @param before in points
 * @param lineSpacing in twentieths of single spacing
 */
record Style(Kind kind, Type type, int before, int lineSpacing, boolean isJustified) {
  private static final int SINGLE = 20;
  private static final int LINE_UNITS_IN_A_TWENTIETH = 12;

  /** Gaps that differ by less are the noise of measuring. */
  private static final int SAME_GAP = 2;

  static Style of(Kind kind, List<Paragraph> paragraphs, Spacing spacing, Type usual) {
    List<Integer> gaps = paragraphs.stream().flatMap(p -> spacing.before(p).stream()).toList();
    List<Integer> lines =
        paragraphs.stream().flatMap(p -> Spacing.betweenLines(p).stream()).toList();
    List<Paragraph> wrapped = paragraphs.stream().filter(p -> p.form().lines() > 1).toList();
    return new Style(
        kind,
        Commonest.inRuns(paragraphs, run -> Type.of(run.look(), false, usual), unseen(kind, usual)),
        Commonest.of(gaps, gap -> gap, usualGap(kind)),
        Commonest.of(lines, line -> line, SINGLE),
        Commonest.of(wrapped, p -> p.form().alignment() == Form.Alignment.JUSTIFIED, false));
  }

  void writeTo(CTStyle style, @Nullable Type inherited) {
    CTPPrGeneral paragraph = style.addNewPPr();
    if (kind.headingLevel() > 0) {
      paragraph.addNewKeepNext();
      paragraph.addNewOutlineLvl().setVal(BigInteger.valueOf(kind.headingLevel() - 1L));
      style.addNewNext().setVal(Kind.NORMAL.id());
    }
    paragraph.addNewWidowControl();
    CTSpacing spacing = paragraph.addNewSpacing();
    spacing.setBefore(Twips.big(before));
    spacing.setAfter(BigInteger.ZERO);
    setLines(spacing, lineSpacing);
    paragraph.addNewJc().setVal(isJustified ? STJc.BOTH : STJc.LEFT);
    CTRPr letters = style.addNewRPr();
    type.writeTo(() -> letters, inherited);
  }

  /** Gives a paragraph its own spacing only where that clearly differs. */
  void space(CTPPr paragraph, Optional<Integer> gap, Optional<Integer> lines) {
    Supplier<CTSpacing> spacing =
        () -> paragraph.isSetSpacing() ? paragraph.getSpacing() : paragraph.addNewSpacing();
    gap.filter(own -> Math.abs(own - before) > SAME_GAP)
        .ifPresent(own -> spacing.get().setBefore(Twips.big(own)));
    lines
        .filter(own -> Math.abs(own - lineSpacing) > 1)
        .ifPresent(own -> setLines(spacing.get(), own));
  }

  private static void setLines(CTSpacing spacing, int twentieths) {
    spacing.setLine(BigInteger.valueOf((long) LINE_UNITS_IN_A_TWENTIETH * twentieths));
    spacing.setLineRule(STLineSpacingRule.AUTO);
  }

  private static int usualGap(Kind kind) {
    return switch (kind) {
      case HEADER, FOOTER, CELL, FOOTNOTE, LIST -> 0;
      default -> kind.headingLevel() > 0 ? 12 : 6;
    };
  }

  /** For a style that the document does not use yet. */
  private static Type unseen(Kind kind, Type usual) {
    int size = usual.halfPoints() + 2 * Math.max(0, 4 - kind.headingLevel());
    return kind.headingLevel() > 0 ? new Type(usual.family(), size, 0, true, false) : usual;
  }
}
