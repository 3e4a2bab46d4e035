package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.pdfbox.rendering.PDFRenderer;

/**
 * Where PDFBox draws red on a page as displayed, in points from its top left.
 *
 * @param pixels how many are red, at two to a point
 */
public record Ink(
    double left,
    double top,
    double right,
    double bottom,
    int pixels,
    double pageWidth,
    double pageHeight) {
  public static final String RED = "'color':'#ff0000'";

  public static Ink on(Answer answer, int page) throws IOException {
    BufferedImage image = picture(answer, page);
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = 0;
    int bottom = 0;
    int pixels = 0;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        int rgb = image.getRGB(x, y);
        if (((rgb >> 16) & 0xff) - ((rgb >> 8) & 0xff) > 60) {
          left = Math.min(left, x);
          top = Math.min(top, y);
          right = Math.max(right, x + 1);
          bottom = y + 1;
          pixels++;
        }
      }
    }
    return new Ink(
        left / 2.0,
        top / 2.0,
        right / 2.0,
        bottom / 2.0,
        pixels,
        image.getWidth() / 2.0,
        image.getHeight() / 2.0);
  }

  public static BufferedImage picture(Answer answer, int page) throws IOException {
    return new PDFRenderer(answer.document()).renderImage(page - 1, 2);
  }

  /** Pages of 200 by 100 points with nothing on them. */
  public static Pdf emptyPages(int count) {
    Pdf pdf = Pdf.of("", count);
    IntStream.rangeClosed(1, count).forEach(page -> pdf.content(page, "q Q"));
    return pdf;
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  /** How near it comes to any edge. */
  public double clearance() {
    return Math.min(Math.min(left, top), Math.min(pageWidth - right, pageHeight - bottom));
  }
}
