package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import io.pdfworks.engine.redact.marking.Stretch;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.reading.Passage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds text that lies under a box, or on a box of its own colour. */
final class CoveredText {
  /** Under a black box one letter is a secret. Under anything else it is untidy layout. */
  private static final int FEWEST_LETTERS = 3;

  /** In ems: three lines and their margins. */
  private static final double LEAST_PANEL = 4;

  /** The part of a capital's height and width that must be hidden. */
  private static final Matrix MIDDLE = new Matrix(0.5, 0, 0, 0.6, 0.25, 0.15);

  private final Canvas canvas;
  private final Map<Heap, List<Glyph>> hidden = new LinkedHashMap<>();
  private final Grid<Seen> seen;

  /** The text of the page, or of one annotation, that one patch hides. */
  private record Heap(Patch cover, Painting flow) {}

  private record Seen(int order, Glyph glyph) {}

  CoveredText(Canvas canvas, Progress progress) {
    this.canvas = canvas;
    seen = new Grid<>(canvas.bounds());
    for (Canvas.Drawn drawn :
        canvas.patches().isEmpty() ? List.<Canvas.Drawn>of() : canvas.drawn()) {
      if (drawn.mark() instanceof Show show) {
        progress.checkpoint();
        List<Patch> near = canvas.patchesAt(show.bounds());
        show.glyphs().forEach(glyph -> sort(glyph, drawn.order(), near));
      }
    }
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    hidden.forEach((heap, glyphs) -> addFindings(heap.cover, glyphs, findings));
    return findings;
  }

  /** The text that can be read on top of the patch. */
  String labelOf(Patch patch) {
    List<Glyph> glyphs =
        seen.near(patch.bounds()).stream()
            .filter(each -> each.order > patch.order())
            .sorted(
                Comparator.comparingInt(Seen::order).thenComparingInt(each -> each.glyph.index()))
            .map(Seen::glyph)
            .filter(
                glyph -> patch.bounds().contains(glyph.core().centreX(), glyph.core().centreY()))
            .toList();
    return Passage.of(glyphs).text();
  }

  private void addFindings(Patch patch, List<Glyph> glyphs, List<Finding> findings) {
    String label = labelOf(patch);
    boolean isBlackBox = Colors.isDark(patch.boxColor());
    boolean isRedactionLike = patch.annotation() != null || (isBlackBox && Letters.isLabel(label));
    if (!isRedactionLike && isPanel(patch, label, glyphs.get(0).show().em())) {
      return;
    }
    String onTop = Letters.of(label);
    for (Stretch stretch : Stretch.of(glyphs)) {
      String text = Letters.said(stretch, glyphs);
      String letters = Letters.of(text);
      // What is drawn again on top, as a shadow or in a shaded cell, is not hidden.
      if (Letters.isTelling(letters, isBlackBox ? 1 : FEWEST_LETTERS) && !onTop.contains(letters)) {
        Bounds place = stretch.onPage();
        List<Bounds> mends = isRedactionLike ? canvas.regionsOf(patch) : List.of(place);
        findings.add(new Finding(Finding.Kind.TEXT_UNDER_BOX, canvas.number(), place, text, mends));
      }
    }
  }

  /** A new slide, a pop-up, a web page's header: a large box with contents of its own. */
  private boolean isPanel(Patch patch, String label, double em) {
    boolean isTall = Math.min(patch.bounds().width(), patch.bounds().height()) > LEAST_PANEL * em;
    return patch.image() == null
        && (isTall || canvas.isFilledBy(patch))
        && (!Letters.isLabel(label) || canvas.bearsArt(patch) || isBackdrop(patch));
  }

  /** Colour from edge to edge, as on a back cover. Who hides a page takes white or black. */
  private boolean isBackdrop(Patch patch) {
    int color = patch.boxColor();
    return canvas.isFilledBy(patch)
        && patch.bounds().width() >= canvas.bounds().width() - 1
        && !Colors.isPaper(color)
        && !Colors.isDark(color);
  }

  private void sort(Glyph glyph, int order, List<Patch> near) {
    if (near.isEmpty() || glyph.isOutOfView()) {
      return;
    }
    Area middle = new Area(MIDDLE.then(glyph.core().fromUnit()));
    Patch cover = coverAt(middle.centreX(), middle.centreY(), glyph.show(), order, near);
    double[] corners = middle.corners();
    for (int at = 0; cover != null && at < corners.length; at += 2) {
      cover =
          coverAt(corners[at], corners[at + 1], glyph.show(), order, near) == null ? null : cover;
    }
    if (cover != null) {
      hidden
          .computeIfAbsent(new Heap(cover, glyph.show().painting().flow()), _ -> new ArrayList<>())
          .add(glyph);
    } else if (!glyph.show().isInvisible()) {
      double x = middle.centreX();
      double y = middle.centreY();
      seen.add(new Seen(order, glyph), new Bounds(x, y, x, y));
    }
  }

  private @Nullable Patch coverAt(double x, double y, Show show, int order, List<Patch> topFirst) {
    for (Patch patch : topFirst) {
      if (!patch.bounds().contains(x, y)) {
        continue;
      }
      boolean isAbove = patch.order() > order;
      PlacedImage image = patch.image();
      if (image != null && !isAbove && !show.isInvisible() && !patch.isSmallImage()) {
        return null;
      }
      int color = patch.colorAt(x, y);
      boolean isScan =
          image != null
              && patch.annotation() == null
              && (show.isInvisible() || canvas.isFilledBy(patch));
      if (isScan && color != Colors.CLEAR) {
        // A scan shows the text that was read from it, unless it was blacked out since.
        return isBlackedOut(patch, x, y, show.em()) ? patch : null;
      }
      if (isAbove && Colors.isOpaque(color)) {
        return patch;
      }
      if (!isAbove && color != Colors.CLEAR) {
        return vanishesOn(show, color) ? patch : null;
      }
    }
    return null;
  }

  /** No stroke of a letter is half an em thick. */
  private static boolean isBlackedOut(Patch scan, double x, double y, double em) {
    return Colors.isDark(scan.colorAt(x, y))
        && Arrays.stream(scan.surface().samples(new Bounds(x, y, x, y).grown(em / 4), 6, 6))
            .allMatch(color -> Colors.lookAlike(color, 0));
  }

  /** White on white is hidden text, but nobody sees a box there. */
  private static boolean vanishesOn(Show show, int background) {
    if (show.isInvisible()) {
      return Colors.isDark(background);
    }
    int mode = show.state().mode() % 4;
    Setting setting = show.setting();
    return !Colors.isPaper(background)
        && (mode == 1 || Colors.lookAlike(setting.fill().rgb(), background))
        && (mode == 0 || Colors.lookAlike(setting.stroke().rgb(), background));
  }
}
