package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A page with its annotations, as layers of paint. */
final class Canvas {
  /**
   * @param order its place among all that is painted on the page
   */
  record Drawn(int order, Mark mark) {}

  private final int number;
  private final COSDictionary page;
  private final Bounds bounds;
  private final Scene content;
  private final List<Drawn> drawn = new ArrayList<>();
  private final List<Patch> patches = new ArrayList<>();
  private final Grid<Patch> grid;
  private final Grid<Drawn> art;
  private int order;

  Canvas(int number, COSDictionary page, Scenes scenes, Bitmaps bitmaps) {
    this.number = number;
    this.page = page;
    bounds = Bounds.of(PageFrame.of(page).visible());
    grid = new Grid<>(bounds);
    art = new Grid<>(bounds);
    content = scenes.page(page);
    add(content, null, bitmaps);
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      if (!Markup.isShown(annotation) || scenes.layers().hides(annotation.getItem(COSName.OC))) {
        continue;
      }
      COSStream form = appearanceOf(annotation);
      if (form != null) {
        add(scenes.appearance(page, annotation, form), annotation, bitmaps);
      } else {
        patches.addAll(Patches.described(annotation, order++, bitmaps));
      }
    }
    patches.forEach(patch -> grid.add(patch, patch.bounds()));
  }

  int number() {
    return number;
  }

  COSDictionary page() {
    return page;
  }

  Bounds bounds() {
    return bounds;
  }

  /** Without the annotations. */
  Scene content() {
    return content;
  }

  List<Drawn> drawn() {
    return drawn;
  }

  List<Patch> patches() {
    return patches;
  }

  /** Those that meet the area, the topmost first. */
  List<Patch> patchesAt(Bounds area) {
    Set<Patch> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Patch> near = grid.near(area);
    near.removeIf(patch -> !patch.bounds().meets(area) || !seen.add(patch));
    near.sort(Comparator.comparingInt(patch -> -patch.order()));
    return near;
  }

  /** The images and paths that meet the area. */
  List<Drawn> artAt(Bounds area) {
    Set<Integer> seen = new HashSet<>();
    List<Drawn> near = art.near(area);
    near.removeIf(each -> !each.mark().bounds().meets(area) || !seen.add(each.order()));
    return near;
  }

  /** Whether an image or a path is drawn on it, other than its own frame. */
  boolean bearsArt(Patch patch) {
    Bounds inner = patch.bounds().grown(-1);
    return artAt(inner).stream()
        .filter(each -> each.order() > patch.order())
        .map(each -> each.mark().bounds())
        .anyMatch(on -> inner.intersection(on).equals(on));
  }

  /**
   * Whether it is rather a page of its own, like a scan or the next step of a slide, than a box.
   */
  boolean isFilledBy(Patch patch) {
    return patch.bounds().intersection(bounds).size() > bounds.size() / 2;
  }

  /** What a redaction must take to do the patch's work. An annotation goes whole, or not at all. */
  List<Bounds> regionsOf(Patch patch) {
    COSDictionary annotation = patch.annotation();
    return annotation == null
        ? List.of(patch.bounds())
        : patches.stream()
            .filter(each -> annotation.equals(each.annotation()))
            .map(Patch::bounds)
            .toList();
  }

  private void add(Scene scene, @Nullable COSDictionary annotation, Bitmaps bitmaps) {
    boolean canCover = annotation == null || Patches.canCover(annotation);
    for (Mark mark : scene.marks()) {
      if (!mark.painting().isIngredient() && !mark.setting().section().isInHiddenLayer()) {
        for (Patch patch : Patches.of(mark, order, annotation, bitmaps)) {
          patches.add(
              canCover
                  ? patch
                  : new Patch(order, patch.bounds(), (_, _) -> Colors.UNKNOWN, null, null));
        }
        Drawn next = new Drawn(order++, mark);
        drawn.add(next);
        if (mark instanceof PlacedImage
            || (mark instanceof Shape shape && (shape.isFilled() || shape.isStroked()))) {
          art.add(next, mark.bounds());
        }
      }
    }
  }

  private static @Nullable COSStream appearanceOf(COSDictionary annotation) {
    COSDictionary normal = Cos.child(Cos.child(annotation, COSName.AP), COSName.N);
    COSName state = annotation.getCOSName(COSName.AS);
    return normal instanceof COSStream form
        ? form
        : state == null ? null : normal.getCOSStream(state);
  }
}
