package io.pdfworks.engine.ocr;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the text that a page has already, which decides whether and how it is read. */
final class PageSurvey {
  /** A court's header, a Bates number and a download notice together stay below this. */
  private static final int GLYPHS_OF_STAMPS = 400;

  private static final double SHARE_OF_A_SCAN = 0.5;

  /** The sine of five degrees. Text that slants more is a watermark, however long. */
  private static final double LEVEL = 0.087;

  private final Scene scene;
  private final double pageSize;
  private final ImageBudget budget;
  private final List<Mark> artwork;
  private final List<Glyph> printed = new ArrayList<>();
  private final BitSet layer = new BitSet();

  PageSurvey(Scene scene, PageFrame frame, ImageBudget budget) {
    this.scene = scene;
    this.budget = budget;
    pageSize = Bounds.of(frame.visible()).size();
    artwork = scene.marks().stream().filter(Mark::isArtwork).toList();
    Area cover = null;
    for (int at = scene.marks().size() - 1; at >= 0; at--) {
      Mark mark = scene.marks().get(at);
      if (mark instanceof PlacedImage image && hidesPage(image)) {
        cover = shownOf(image).toArea();
      } else if (mark instanceof Show show && !show.painting().isIngredient()) {
        sort(show, cover);
      }
    }
    Collections.reverse(printed);
  }

  /** With nothing but text, as a letter is. */
  boolean lacksArtwork() {
    return artwork.isEmpty();
  }

  /** The glyphs that the reader sees, without spaces. */
  List<Glyph> printed() {
    return printed;
  }

  /** The indexes of the glyphs of an earlier recognition: invisible, or beneath the scan. */
  BitSet layer() {
    return layer;
  }

  /** Whether it has printed text beyond what is stamped on a scan. */
  boolean isTypeset() {
    double pictured =
        artwork.stream()
            .filter(PlacedImage.class::isInstance)
            .mapToDouble(image -> shownOf(image).size())
            .sum();
    return pictured < SHARE_OF_A_SCAN * pageSize
        ? !printed.isEmpty()
        : printed.stream().filter(glyph -> !isWatermark(glyph.show())).count() > GLYPHS_OF_STAMPS;
  }

  boolean hasText() {
    return isTypeset() || layer.stream().anyMatch(index -> !scene.glyphs().get(index).isSpace());
  }

  /** The image, if the page shows nothing else but text and what that image hides. */
  @Nullable PlacedImage loneImage() {
    if (artwork.isEmpty() || !(artwork.get(artwork.size() - 1) instanceof PlacedImage last)) {
      return null;
    }
    Bounds shown = shownOf(last).grown(1);
    boolean hidesTheRest =
        artwork.size() == 1
            || (hidesPage(last)
                && artwork.stream().allMatch(mark -> shown.union(shownOf(mark)).equals(shown)));
    return hidesTheRest && isPlain(last) ? last : null;
  }

  static Bounds shownOf(Mark mark) {
    return mark.bounds().intersection(mark.setting().clip());
  }

  private void sort(Show show, @Nullable Area cover) {
    for (int at = show.glyphs().size() - 1; at >= 0; at--) {
      Glyph glyph = show.glyphs().get(at);
      if (show.isInvisible() || (cover != null && cover.contains(glyph.x(), glyph.y()))) {
        layer.set(glyph.index());
      } else if (!glyph.isSpace() && !glyph.isHidden()) {
        printed.add(glyph);
      }
    }
  }

  private boolean hidesPage(PlacedImage placed) {
    return placed.isArtwork()
        && shownOf(placed).size() >= SHARE_OF_A_SCAN * pageSize
        && isPlain(placed)
        && !PdfImage.of(placed.image(), budget).isStencil();
  }

  /** Whether the page shows a rectangle of its pixels as they are. */
  private boolean isPlain(PlacedImage placed) {
    Setting setting = placed.setting();
    try {
      return setting.clipIsExact()
          && !setting.blends()
          && setting.fill().alpha() == 1
          && ImagePixels.isSquareOn(setting.matrix())
          && !PdfImage.of(placed.image(), budget).hasMask();
    } catch (UnreadableImageException _) {
      return false;
    }
  }

  private static boolean isWatermark(Show show) {
    Baseline line = show.baseline();
    return show.setting().fill().alpha() < 1
        || Math.min(Math.abs(line.directionX()), Math.abs(line.directionY())) > LEVEL;
  }
}
