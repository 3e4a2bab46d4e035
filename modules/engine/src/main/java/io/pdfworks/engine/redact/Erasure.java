package io.pdfworks.engine.redact;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.redact.ink.Ink;
import io.pdfworks.engine.redact.marking.Zones;
import io.pdfworks.engine.redact.pixels.Eraser;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Takes pixels and ink out of the zones of a scene. */
final class Erasure {
  private record Job(COSStream image, List<Matrix> areas) {}

  private final Draft draft;
  private final boolean removesUnreadable;

  /** A logo that loses the same pixels on every page is still one image. */
  private final Map<Job, COSStream> done = new HashMap<>();

  private final SortedSet<Integer> pagesThatLostImages = new TreeSet<>();

  Erasure(Draft draft, boolean removesUnreadable) {
    this.draft = draft;
    this.removesUnreadable = removesUnreadable;
  }

  void pixels(Revision revision, Zones zones, int page) {
    for (PlacedImage placed : revision.scene().marks(PlacedImage.class)) {
      Area whole = placed.area();
      List<Area> over = zones.over(placed);
      if (over.stream().anyMatch(area -> area.overlaps(whole))) {
        boolean isCovered = over.stream().anyMatch(area -> area.contains(whole));
        COSStream erased = isCovered ? null : erased(placed, zones.within(placed, 0), page);
        if (!placed.image().equals(erased)) {
          revision.replace(placed, erased);
          draft.tally.add(page, Tally.Kind.IMAGES, 1);
          draft.tally.add(Place.IMAGES, 1);
        }
      }
    }
  }

  void ink(Revision revision, Zones zones, int page) {
    for (Shape shape : revision.scene().marks(Shape.class)) {
      draft.progress.checkpoint();
      List<Area> areas = zones.within(shape, 0);
      if (areas.isEmpty()) {
        continue;
      }
      Contour path = shape.contour();
      boolean encloses = shape.isFilled() || shape.isClip();
      Contour enclosed = encloses ? Ink.cutFill(path, areas) : path;
      Contour stroked = shape.isStroked() || !encloses ? Ink.cutStroke(path, areas) : path;
      if (!enclosed.equals(path) || !stroked.equals(path)) {
        revision.redraw(shape, enclosed, stroked, enclosed);
        int count = shape.isFilled() || shape.isStroked() ? 1 : 0;
        if (count > 0) {
          revision.forgetDescriptions(shape);
        }
        draft.tally.add(page, Tally.Kind.DRAWINGS, count);
        draft.tally.add(Place.DRAWINGS, count);
      }
    }
  }

  void warnOfRemovedImages() {
    if (!pagesThatLostImages.isEmpty()) {
      draft.warnings.add(
          Warnings.Code.IMAGES_REMOVED,
          "Images that could not be decoded were removed whole from "
              + PageLists.named(pagesThatLostImages)
              + ". Look over the result.");
    }
  }

  /** Null if it is to go whole. */
  private @Nullable COSStream erased(PlacedImage placed, List<Area> areas, int page) {
    Job job = new Job(placed.image(), areas.stream().map(Area::fromUnit).toList());
    try {
      return done.computeIfAbsent(job, _ -> Eraser.erase(job.image, areas, draft.budget));
    } catch (UnreadableImageException e) {
      if (removesUnreadable) {
        pagesThatLostImages.add(page);
        return null;
      }
      throw new ToolException(
          e.reason() == UnreadableImageException.Reason.TOO_LARGE
              ? ToolException.Code.LIMIT_EXCEEDED
              : ToolException.Code.CORRUPT_FILE,
          "removeUnreadableImages",
          "An image on page "
              + page
              + " "
              + e.getMessage()
              + ", so its pixels cannot be erased. Set “removeUnreadableImages” to remove the whole image.");
    }
  }
}
