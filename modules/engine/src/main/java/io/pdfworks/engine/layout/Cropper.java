package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.structure.PageFrame;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Changes which part of a page is visible. Nothing moves, so links and fields stay right. */
public final class Cropper {
  /** In user space. Viewers take a smaller page for a mistake, and show the whole one. */
  private static final int LEAST_SIDE = 1;

  /** Says what stays of a page. */
  public sealed interface Cut {
    /** In user space. Null where nothing does. */
    @Nullable Box keptOf(PageFrame page);
  }

  /** In points from each edge of the page as it is displayed. */
  public record Margins(double top, double right, double bottom, double left) implements Cut {
    @Override
    public @Nullable Box keptOf(PageFrame page) {
      double width = page.width() - left - right;
      double height = page.height() - top - bottom;
      return width > 0 && height > 0
          ? Boxes.transformed(Boxes.at(left, bottom, width, height), page.toUserSpace())
          : null;
    }
  }

  /** In user space. */
  public record Region(double x, double y, double width, double height) implements Cut {
    @Override
    public Box keptOf(PageFrame page) {
      return Boxes.at(x, y, width, height);
    }
  }

  /** What became of a page. */
  public enum Outcome {
    CROPPED,
    UNCHANGED,
    NOTHING_LEFT
  }

  private Cropper() {}

  /** It never shows again what an earlier crop hid. */
  public static Outcome crop(COSDictionary page, Cut cut) {
    PageFrame frame = PageFrame.of(page);
    Box visible = frame.visible();
    Box wanted = cut.keptOf(frame);
    Box kept = wanted == null ? null : wanted.intersection(visible);
    if (kept == null || Math.min(kept.width(), kept.height()) < LEAST_SIDE) {
      return Outcome.NOTHING_LEFT;
    }
    if (visible.width() - kept.width() + visible.height() - kept.height() < 0.001) {
      return Outcome.UNCHANGED;
    }
    page.setItem(COSName.CROP_BOX, Boxes.toArray(kept));
    Boxes.fitPrintBoxes(page, Matrix.IDENTITY, kept);
    page.removeItem(COSName.THUMB);
    return Outcome.CROPPED;
  }
}
