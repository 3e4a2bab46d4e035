package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * Where pixels and ink are to go.
 *
 * @param boxes painted black, each with its x axis the way that a label would run
 * @param outOfView where removed text lay clipped away or off the page. Only what is out of view
 *     there too is erased, such as the rest of a cropped scan.
 */
public record Zones(List<Area> boxes, List<Area> outOfView) {
  public boolean isEmpty() {
    return boxes.isEmpty() && outOfView.isEmpty();
  }

  /** Those that reach the mark, in the space in which its scene was traced. */
  public List<Area> over(Mark mark) {
    List<Area> all = boxes;
    if (!outOfView.isEmpty()) {
      all = new ArrayList<>(boxes);
      for (Area area : outOfView) {
        if (!mark.setting().clip().contains(area.centreX(), area.centreY())) {
          all.add(area);
        }
      }
    }
    Bounds bounds = mark.bounds();
    List<Area> reaching = new ArrayList<>(0);
    for (Area area : mark.painting().under(all)) {
      if (area.bounds().meets(bounds)) {
        reaching.add(area);
      }
    }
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
}
