package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import org.apache.pdfbox.rendering.PDFRenderer;

/** The first page as PDFBox displays it. Places are in points from the top left. */
public record Seen(BufferedImage image) {
  private static final int SCALE = 2;

  public static Seen of(Answer answer) throws IOException {
    return new Seen(new PDFRenderer(answer.document()).renderImage(0, SCALE));
  }

  /** A file whose page of 200 by 100 is blank but for these annotations, from object 1001 on. */
  public static Pdf annotated(String... annotations) {
    Pdf pdf = Pdf.of("A", 2).content(1, "");
    StringBuilder references = new StringBuilder();
    for (int i = 0; i < annotations.length; i++) {
      pdf.object(1001 + i, "<</Type/Annot/Subtype/" + annotations[i] + ">>");
      references.append(1001 + i).append(" 0 R ");
    }
    return pdf.page(1, "/Annots[" + references + "]");
  }

  public int rgbAt(int x, int y) {
    return image.getRGB(x * SCALE, y * SCALE) & 0xffffff;
  }

  /** Left, top, right and bottom of all that is not white; empty where there is none. */
  public double[] ink() {
    Rectangle2D all = null;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if ((image.getRGB(x, y) & 0xffffff) != 0xffffff) {
          Rectangle2D pixel = new Rectangle2D.Double(x, y, 1, 1);
          all = all == null ? pixel : all.createUnion(pixel);
        }
      }
    }
    return all == null
        ? new double[0]
        : Arrays.stream(new double[] {all.getMinX(), all.getMinY(), all.getMaxX(), all.getMaxY()})
            .map(pixels -> pixels / SCALE)
            .toArray();
  }
}
