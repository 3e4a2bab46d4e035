package io.pdfworks.jobs.host;

import io.pdfworks.engine.CanceledException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.MissingOperandException;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.state.EmptyGraphicsStackException;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.MissingResourceException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.rendering.RenderDestination;

/**
 * Paints a PDF's only page as a viewer does: what cannot be drawn is skipped, and the rest shows.
 */
final class PagePainter extends PDFRenderer {
  /** PDFBox rounds a size down, so each is given this much of a pixel to spare. */
  private static final float SPARE = 0.05f;

  private interface Step {
    void take() throws IOException;
  }

  private final Runnable checkpoint;
  private final long mostImagePixels;
  private boolean showsText = true;
  private boolean leftSomethingOut;

  PagePainter(PDDocument document, Runnable checkpoint, long mostImagePixels) {
    super(document);
    this.checkpoint = checkpoint;
    this.mostImagePixels = mostImagePixels;
  }

  BufferedImage paint(int width, int height) throws IOException {
    // Asking for the form draws the fields whose file leaves that to the viewer.
    attempt(() -> document.getDocumentCatalog().getAcroForm());
    PDPage page = document.getPage(0);
    boolean isSideways = page.getRotation() % 180 != 0;
    float scale = isSideways ? fit(page, height, width) : fit(page, width, height);
    return renderImage(0, scale, ImageType.RGB, RenderDestination.VIEW);
  }

  void hideText() {
    showsText = false;
  }

  boolean leftSomethingOut() {
    return leftSomethingOut;
  }

  /** Gives the scale, and moves the page's edges by under a pixel so that it fills just these. */
  private static float fit(PDPage page, int width, int height) {
    PDRectangle crop = page.getCropBox();
    PDRectangle box = crop.getWidth() > 0 && crop.getHeight() > 0 ? crop : page.getMediaBox();
    float scale = Math.max(width, height) / Math.max(box.getWidth(), box.getHeight());
    var fitted =
        new PDRectangle(
            box.getLowerLeftX(),
            box.getLowerLeftY(),
            (width + SPARE) / scale,
            (height + SPARE) / scale);
    page.setMediaBox(fitted);
    page.setCropBox(fitted);
    return scale;
  }

  @Override
  protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
    return new ForgivingDrawer(parameters);
  }

  private void attempt(Step step) {
    checkpoint.run();
    try {
      step.take();
    } catch (CanceledException e) {
      throw e;
    } catch (IOException | RuntimeException _) {
      leftSomethingOut = true;
    }
  }

  private final class ForgivingDrawer extends PageDrawer {
    ForgivingDrawer(PageDrawerParameters parameters) throws IOException {
      super(parameters);
    }

    @Override
    public void processPage(PDPage page) {
      attempt(() -> super.processPage(page));
    }

    @Override
    public void showAnnotation(PDAnnotation annotation) {
      attempt(() -> super.showAnnotation(annotation));
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) {
      attempt(() -> super.processOperator(operator, operands));
    }

    /** Slips that every viewer passes over are not worth a warning. */
    @Override
    protected void operatorException(Operator operator, List<COSBase> operands, IOException fault) {
      leftSomethingOut |=
          !(fault instanceof MissingOperandException
              || fault instanceof MissingResourceException
              || fault instanceof EmptyGraphicsStackException);
    }

    @Override
    protected void showText(byte[] string) throws IOException {
      if (showsText) {
        super.showText(string);
      }
    }

    @Override
    public void drawImage(PDImage image) throws IOException {
      if ((long) image.getWidth() * image.getHeight() > mostImagePixels) {
        leftSomethingOut = true;
      } else {
        super.drawImage(image);
      }
    }
  }
}
