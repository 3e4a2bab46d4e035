package io.pdfworks.engine.jvm;

import io.pdfworks.engine.geometry.Bounds;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.apache.pdfbox.rendering.RenderDestination;

/** Draws just the part of a page that some areas cover, on the page or off it. */
final class AreaPainter extends PDFRenderer {
  /** Enough for some pixels to lie wholly inside the narrowest area. */
  private static final double PIXELS_ACROSS = 8;

  private static final double LONGEST_SIDE = 2000;

  /** Black in CMYK is drawn as #231f20. */
  private static final int LIGHTEST_BLACK = 64;

  private final int pageIndex;
  private final Runnable checkpoint;
  private List<Bounds> inView = List.of();

  AreaPainter(PDDocument document, int pageIndex, Runnable checkpoint) {
    super(document);
    this.pageIndex = pageIndex;
    this.checkpoint = checkpoint;
    setSubsamplingAllowed(true);
  }

  /** Areas are drawn together, or in halves where one picture would be too coarse. */
  List<Double> darkShares(List<Bounds> areas) throws IOException {
    if (areas.isEmpty()) {
      return List.of();
    }
    Bounds view = areas.stream().reduce(Bounds.NONE, Bounds::union);
    double narrowest =
        areas.stream().mapToDouble(a -> Math.min(a.width(), a.height())).min().orElseThrow();
    double wanted = Math.max(1, PIXELS_ACROSS / narrowest);
    double most = LONGEST_SIDE / Math.max(1, Math.max(view.width(), view.height()));
    if (wanted > most && areas.size() > 1) {
      int half = areas.size() / 2;
      List<Double> shares = new ArrayList<>(darkShares(areas.subList(0, half)));
      shares.addAll(darkShares(areas.subList(half, areas.size())));
      return shares;
    }
    double scale = Math.min(wanted, most);
    inView = areas;
    BufferedImage picture = paint(view, scale);
    return areas.stream().map(a -> darkShare(picture, pixelsOf(a, view, scale))).toList();
  }

  /** The picture starts at the view's top left, and has a pixel to spare at the other sides. */
  private BufferedImage paint(Bounds view, double scale) throws IOException {
    double height = view.height() + 1 / scale;
    var box =
        new PDRectangle(
            (float) view.left(),
            (float) (view.top() - height),
            (float) (view.width() + 1 / scale),
            (float) height);
    PDPage page = document.getPage(pageIndex);
    page.setMediaBox(box);
    page.setCropBox(box);
    return renderImage(pageIndex, (float) scale, ImageType.RGB, RenderDestination.VIEW);
  }

  /** Those wholly inside, since a pixel on the edge is grey. */
  private static Rectangle pixelsOf(Bounds area, Bounds view, double scale) {
    int left = (int) Math.ceil((area.left() - view.left()) * scale);
    int top = (int) Math.ceil((view.top() - area.top()) * scale);
    int right = (int) ((area.right() - view.left()) * scale);
    int bottom = (int) ((view.top() - area.bottom()) * scale);
    return new Rectangle(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
  }

  private static double darkShare(BufferedImage picture, Rectangle pixels) {
    Rectangle in = pixels.intersection(picture.getRaster().getBounds());
    if (in.isEmpty()) {
      return 0;
    }
    int[] colours = picture.getRGB(in.x, in.y, in.width, in.height, null, 0, in.width);
    return (double) Arrays.stream(colours).filter(AreaPainter::isBlack).count() / colours.length;
  }

  private static boolean isBlack(int rgb) {
    return Math.max((rgb >> 16) & 0xff, Math.max((rgb >> 8) & 0xff, rgb & 0xff)) <= LIGHTEST_BLACK;
  }

  @Override
  protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
    return new PageDrawer(parameters) {
      // As in a viewer, what cannot be drawn is left out, and the rest shows.
      @Override
      protected void processOperator(Operator operator, List<COSBase> operands) {
        checkpoint.run();
        try {
          super.processOperator(operator, operands);
        } catch (IOException | RuntimeException _) {
          checkpoint.run();
        }
      }

      // Glyphs are counted instead, and a box's label is no gap in it.
      @Override
      protected void showText(byte[] shown) {}

      // Decoding images is most of the work.
      @Override
      public void drawImage(PDImage image) throws IOException {
        Rectangle2D at =
            new PDRectangle(1, 1)
                .transform(getGraphicsState().getCurrentTransformationMatrix())
                .getBounds2D();
        var covered = new Bounds(at.getMinX(), at.getMinY(), at.getMaxX(), at.getMaxY());
        if (inView.stream().anyMatch(covered::meets)) {
          super.drawImage(image);
        }
      }
    };
  }
}
