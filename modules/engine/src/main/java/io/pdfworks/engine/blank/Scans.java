package io.pdfworks.engine.blank;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Luma;
import io.pdfworks.engine.image.Resample;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.structure.PageFrame;
import org.apache.pdfbox.cos.COSStream;

/** Measures the ink in an image that may be a scan of an empty sheet. */
final class Scans {
  /** About a millimetre: a letter darkens such a cell, and dust does not. */
  private static final double CELL_POINTS = 3;

  /** A scanner's shadow lies this near the edge, in cells. */
  private static final int EDGE_CELLS = 6;

  /** Of 255. */
  private static final int DARKER_THAN_PAPER = 28;

  /**
   * Faded print is never that dark, but it differs from the cell above, as uneven light does not.
   */
  private static final int FAINT_STEP = 6;

  /** And it does so along a line, as dust and grain do not. */
  private static final int SHORTEST_WORD_CELLS = 3;

  private static final int FAINT_EDGES_TO_A_CELL = 20;

  /**
   * It cannot be told from print that shows through the sheet, so only high sensitivity lets it go.
   */
  private static final int MOST_CELLS_FOR_FAINT_PRINT = 60;

  private static final int DARKEST_PAPER = 170;

  /** More than any sensitivity allows. */
  private static final int ALL_INK = 100_000;

  private static final double SHARE_OF_PAGE_IN_A_SCAN = 0.7;

  private Scans() {}

  static int inkCells(COSStream stream, Matrix placed, PageFrame page, ImageBudget budget) {
    PdfImage image = PdfImage.of(stream, budget);
    budget.admit(image.width(), image.height());
    int width = (int) Math.max(1, Math.min(image.width(), placed.scaleX() / CELL_POINTS));
    int height = (int) Math.max(1, Math.min(image.height(), placed.scaleY() / CELL_POINTS));
    int shrink =
        Math.min(
            8,
            Integer.highestOneBit(
                Math.max(1, Math.min(image.width() / width, image.height() / height) / 2)));
    byte[] cells =
        Luma.of(Resample.area(image.display(shrink), width, height, budget), budget).samples();
    boolean isScan =
        placed.scaleX() * placed.scaleY() >= SHARE_OF_PAGE_IN_A_SCAN * page.width() * page.height();
    int paper = isScan ? median(cells) : 255;
    int edge = isScan && Math.min(width, height) > 4 * EDGE_CELLS ? EDGE_CELLS : 0;
    int ink = 0;
    int faintEdges = 0;
    for (int y = edge; y < height - edge; y++) {
      for (int x = edge, run = 0; x < width - edge; x++) {
        ink += Math.abs(paper - (cells[y * width + x] & 0xff)) > DARKER_THAN_PAPER ? 1 : 0;
        int above = cells[Math.max(edge, y - 1) * width + x] & 0xff;
        run = Math.abs(above - (cells[y * width + x] & 0xff)) >= FAINT_STEP ? run + 1 : 0;
        faintEdges += run >= SHORTEST_WORD_CELLS ? 1 : 0;
      }
    }
    ink += Math.min(faintEdges / FAINT_EDGES_TO_A_CELL, MOST_CELLS_FOR_FAINT_PRINT);
    // Only a scan has dirt. Anything in a smaller picture was put there.
    return paper < DARKEST_PAPER || (ink > 0 && !isScan) ? ALL_INK : ink;
  }

  private static int median(byte[] cells) {
    int[] counts = new int[256];
    for (byte cell : cells) {
      counts[cell & 0xff]++;
    }
    int value = 0;
    for (int seen = counts[0]; 2 * seen < cells.length; seen += counts[value]) {
      value++;
    }
    return value;
  }
}
