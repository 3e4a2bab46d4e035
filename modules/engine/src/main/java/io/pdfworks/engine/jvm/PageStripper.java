package io.pdfworks.engine.jvm;

import io.pdfworks.engine.geometry.Bounds;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.pdfbox.contentstream.operator.MissingOperandException;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.state.EmptyGraphicsStackException;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.MissingResourceException;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceDictionary;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceEntry;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** Strips one page and its annotations of all their text, and counts the glyphs in some areas. */
final class PageStripper extends PDFTextStripper {
  /** How far above the baseline a letter's centre is taken to be, in ems. */
  private static final float MIDDLE = 0.3f;

  private final PDPage page;
  private final List<Bounds> areas;
  private final int[] glyphs;
  private final Runnable checkpoint;

  PageStripper(PDPage page, List<Bounds> areas, Runnable checkpoint) {
    this.page = page;
    this.areas = areas;
    this.glyphs = new int[areas.size()];
    this.checkpoint = checkpoint;
    setSuppressDuplicateOverlappingText(false);
    setShouldSeparateByBeads(false);
    setLineSeparator("\n");
    setPageEnd("");
  }

  int glyphsIn(int area) {
    return glyphs[area];
  }

  /** The stripper would walk the whole tree to find the page, and skip one without content. */
  @Override
  protected void processPages(PDPageTree all) throws IOException {
    super.processPages(new PDPageTree());
    processPage(page);
  }

  @Override
  protected void writePage() throws IOException {
    for (PDAnnotation annotation : page.getAnnotations()) {
      for (PDAppearanceStream appearance : appearancesOf(annotation)) {
        processAnnotation(annotation, appearance);
      }
    }
    super.writePage();
  }

  /** In every state, shown or not. */
  private static List<PDAppearanceStream> appearancesOf(PDAnnotation annotation) {
    PDAppearanceDictionary all = annotation.getAppearance();
    if (all == null) {
      return List.of();
    }
    return Stream.of(COSName.N, COSName.R, COSName.D)
        .map(all.getCOSObject()::getCOSDictionary)
        .filter(Objects::nonNull)
        .map(PDAppearanceEntry::new)
        .flatMap(entry ->
            entry.isStream()
                ? Stream.of(entry.getAppearanceStream())
                : entry.getSubDictionary().values().stream())
        .toList();
  }

  /** The stripper would give the replacement text and hide the glyphs' own. */
  @Override
  public void beginMarkedContentSequence(COSName tag, COSDictionary properties) {}

  @Override
  public void endMarkedContentSequence() {}

  /** The stripper puts each glyph of slanted text on a line of its own, so all are set upright. */
  @Override
  protected void showGlyph(Matrix placed, PDFont font, int code, Vector advance)
      throws IOException {
    if (!areas.isEmpty() && !isSpace(font, code)) {
      count(centreOf(placed, font, advance));
    }
    PDGraphicsState state = getGraphicsState();
    Matrix transform = state.getCurrentTransformationMatrix();
    Matrix upright =
        Matrix.getRotateInstance(-Math.atan2(placed.getShearY(), placed.getScaleX()), 0, 0);
    state.setCurrentTransformationMatrix(transform.multiply(upright));
    try {
      super.showGlyph(placed.multiply(upright), font, code, advance);
    } finally {
      state.setCurrentTransformationMatrix(transform);
    }
  }

  private static boolean isSpace(PDFont font, int code) {
    String text = font.toUnicode(code);
    return text != null
        && text.chars().allMatch(c -> Character.isWhitespace(c) || Character.isSpaceChar(c));
  }

  private static Point2D centreOf(Matrix placed, PDFont font, Vector advance) {
    if (font.isVertical()) {
      return placed.transformPoint(0.5f, MIDDLE);
    }
    // A Type 3 font's em can be of any size.
    PDRectangle extent = font instanceof PDType3Font drawn ? drawn.getFontBBox() : null;
    float rise =
        extent == null
            ? MIDDLE
            : font.getFontMatrix().getScaleY()
                * (extent.getLowerLeftY() + extent.getUpperRightY())
                / 2;
    return placed.transformPoint(advance.getX() / 2, rise);
  }

  private void count(Point2D centre) {
    for (int i = 0; i < glyphs.length; i++) {
      if (areas.get(i).contains(centre.getX(), centre.getY())) {
        glyphs[i]++;
      }
    }
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    checkpoint.run();
    super.processOperator(operator, operands);
  }

  /** The stripper would pass over a form that it cannot read, and call the page read. */
  @Override
  protected void operatorException(Operator operator, List<COSBase> operands, IOException fault)
      throws IOException {
    boolean hidesNothing =
        fault instanceof MissingOperandException
            || fault instanceof MissingResourceException
            || fault instanceof EmptyGraphicsStackException;
    if (!hidesNothing) {
      throw fault;
    }
  }
}
