package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds pixels and ink under a box. Designers lay boxes over pictures all the time, so only a box
 * that has no other use counts: an annotation, or one that nothing but a label is drawn on.
 */
final class CoveredArt {
  /** In points, as are the next three. Anything smaller is a bullet or a dot on a chart. */
  private static final double LEAST_HEIGHT = 5;

  private static final double LEAST_LIGHT_HEIGHT = 8;
  private static final double LEAST_LENGTH = 15;

  /** Along its edge a box's own shadow, or a JPEG's ringing, may lie under it. */
  private static final double RIM = 1.5;

  private static final int MOST_SAMPLES_ACROSS = 256;

  private static final double LEAST_SHARE_OF_DETAIL = 0.01;

  /** About two handwritten letters. */
  private static final int FEWEST_SEGMENTS = 12;

  private final Canvas canvas;
  private final CoveredText text;
  private final Bitmaps bitmaps;
  private final Progress progress;

  CoveredArt(Canvas canvas, CoveredText text, Bitmaps bitmaps, Progress progress) {
    this.bitmaps = bitmaps;
    this.canvas = canvas;
    this.text = text;
    this.progress = progress;
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Patch box : canvas.patches()) {
      progress.checkpoint();
      Finding.Kind kind = isShapedLikeABox(box) ? whatIsUnder(box) : null;
      if (kind != null) {
        findings.add(new Finding(kind, canvas.number(), box.bounds(), "", canvas.regionsOf(box)));
      }
    }
    return findings;
  }

  /** Quick, and rules out most of a map or a chart. It decodes no image. */
  private static boolean isShapedLikeABox(Patch box) {
    Bounds bounds = box.bounds();
    return Math.min(bounds.width(), bounds.height()) >= LEAST_HEIGHT
        && Math.max(bounds.width(), bounds.height()) >= LEAST_LENGTH
        && (box.annotation() != null || box.image() != null || Colors.isOpaque(box.boxColor()));
  }

  private Finding.@Nullable Kind whatIsUnder(Patch box) {
    Bounds inner = box.bounds().grown(-RIM);
    List<Canvas.Drawn> under = canvas.artAt(inner);
    under.removeIf(each -> each.order() >= box.order());
    boolean hasInk = segmentsIn(inner, under) >= FEWEST_SEGMENTS;
    List<PlacedImage> images =
        under.stream()
            .map(Canvas.Drawn::mark)
            .filter(PlacedImage.class::isInstance)
            .map(PlacedImage.class::cast)
            .toList();
    if ((images.isEmpty() && !hasInk) || !isMeantToHide(box)) {
      return null;
    }
    if (images.stream().anyMatch(image -> hasDetail(image, box, inner))) {
      return Finding.Kind.PIXELS_UNDER_BOX;
    }
    return hasInk ? Finding.Kind.INK_UNDER_BOX : null;
  }

  private boolean isMeantToHide(Patch box) {
    if (box.annotation() != null) {
      return box.image() == null ? isMostlyOpaque(box) : Colors.isOpaque(box.boxColor());
    }
    // Many pictures are drawn in strips or in layers, of which some are blank.
    int color = box.image() == null || box.isSmallImage() ? box.boxColor() : Colors.UNKNOWN;
    return Colors.isOpaque(color)
        && (Colors.isDark(color) || !isPartOfADesign(box))
        && isOnTop(box, color)
        && Letters.isLabel(text.labelOf(box))
        && !canvas.bearsArt(box);
  }

  /**
   * Light paint is a background, a stripe or one layer of an illustration more often than a box.
   */
  private boolean isPartOfADesign(Patch box) {
    Bounds bounds = box.bounds();
    Bounds inner = bounds.grown(-RIM);
    return canvas.isFilledBy(box)
        || Math.min(bounds.width(), bounds.height()) < LEAST_LIGHT_HEIGHT
        || canvas.artAt(inner).stream()
            .filter(each -> each.order() > box.order())
            .anyMatch(each -> !each.mark().bounds().intersection(inner).equals(inner));
  }

  private boolean isOnTop(Patch box, int color) {
    Area area = box.bounds().toArea();
    return canvas.patchesAt(box.bounds()).stream()
        .filter(other -> other.order() > box.order())
        .mapToInt(other -> other.colorAt(area.centreX(), area.centreY()))
        .allMatch(over -> over < 0 || Colors.lookAlike(over, color));
  }

  /** As a scribble with a broad pen is. */
  private static boolean isMostlyOpaque(Patch patch) {
    int[] samples = patch.surface().samples(patch.bounds(), 8, 8);
    return 2 * Arrays.stream(samples).filter(Colors::isOpaque).count() > samples.length;
  }

  /** An image that cannot be decoded may hold anything. */
  private boolean hasDetail(PlacedImage image, Patch box, Bounds inner) {
    Bounds shared = inner.intersection(image.bounds()).intersection(image.setting().clip());
    int columns = (int) Math.min(MOST_SAMPLES_ACROSS, 2 * shared.width());
    int rows = (int) Math.min(MOST_SAMPLES_ACROSS, 2 * shared.height());
    Patch.Surface hidden =
        (x, y) -> Colors.isOpaque(box.colorAt(x, y)) ? bitmaps.storedAt(image, x, y) : Colors.CLEAR;
    int[] colors =
        Arrays.stream(hidden.samples(shared, columns, rows))
            .filter(color -> color != Colors.CLEAR)
            .sorted()
            .toArray();
    if (colors.length == 0) {
      return false;
    }
    int usual = colors[colors.length / 2];
    long unusual = Arrays.stream(colors).filter(color -> !Colors.lookAlike(color, usual)).count();
    return unusual > LEAST_SHARE_OF_DETAIL * colors.length;
  }

  /** Those of curves and slanting lines. Rules and frames say nothing. */
  private static int segmentsIn(Bounds inner, List<Canvas.Drawn> art) {
    int count = 0;
    for (Canvas.Drawn drawn : art) {
      if (drawn.mark() instanceof Shape shape) {
        Matrix toPage = shape.setting().matrix();
        double[] last = {0, 0};
        for (Contour.Segment segment : shape.contour().segments()) {
          double[] points = segment.points();
          if (points.length > 0) {
            double[] end = Arrays.copyOfRange(points, points.length - 2, points.length);
            double x = toPage.x(end[0], end[1]);
            double y = toPage.y(end[0], end[1]);
            boolean isFree =
                segment.verb() != Contour.Verb.MOVE && end[0] != last[0] && end[1] != last[1];
            count +=
                isFree && inner.contains(x, y) && shape.setting().clip().contains(x, y) ? 1 : 0;
            last = end;
          }
        }
      }
    }
    return count;
  }
}
