package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Where pixels and ink are to go. */
public final class Zones {
  private final List<Area> boxes = new ArrayList<>();
  private final Grid<Area> grid;

  /**
   * Where removed text lay clipped away or off the page. Only what is out of view there too is
   * erased, such as the rest of a cropped scan.
   */
  private final List<Area> outOfView = new ArrayList<>();

  Zones(Bounds page) {
    grid = new Grid<>(page);
  }

  /** Painted black, each with its x axis the way that a label would run. */
  public List<Area> boxes() {
    return Collections.unmodifiableList(boxes);
  }

  public boolean isEmpty() {
    return boxes.isEmpty() && outOfView.isEmpty();
  }

  /** Those that reach the mark, in the space in which its scene was traced. */
  public List<Area> over(Mark mark) {
    Bounds bounds = mark.bounds();
    Set<Area> near =
        new LinkedHashSet<>(mark.painting().isIngredient() ? boxes : grid.near(bounds));
    Bounds clip = mark.setting().clip();
    for (Area area : outOfView) {
      boolean isInView =
          mark instanceof PlacedImage
              ? clip.contains(area.centreX(), area.centreY())
              : clip.meets(area.bounds());
      if (!isInView) {
        near.add(area);
      }
    }
    List<Area> reaching = new ArrayList<>(mark.painting().under(new ArrayList<>(near)));
    reaching.removeIf(area -> !area.bounds().meets(bounds));
    return reaching;
  }

  /** Those that reach the mark, in its own space. A negative margin shrinks them first. */
  public List<Area> within(Mark mark, double margin) {
    List<Area> areas = over(mark);
    Matrix toOwn = areas.isEmpty() ? null : mark.setting().matrix().inverse();
    return toOwn == null
        ? List.of()
        : areas.stream().map(area -> area.grown(margin).transformed(toOwn)).toList();
  }

  void addBox(Area box) {
    boxes.add(box);
    grid.add(box, box.bounds());
  }

  void addOutOfView(Area area) {
    outOfView.add(area);
  }
}
