package io.pdfworks.engine.scene.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Parts patches along the white that runs right across them. */
final class Cuts {
  private Cuts() {}

  /** From the top down. */
  static List<List<Patch>> bands(List<Patch> patches) {
    return cut(patches, patch -> -patch.box().top(), patch -> -patch.box().bottom());
  }

  /** From left to right. */
  static List<List<Patch>> columns(List<Patch> patches) {
    return cut(patches, patch -> patch.box().left(), patch -> patch.box().right());
  }

  static List<Patch> joined(List<List<Patch>> parts) {
    List<Patch> all = new ArrayList<>();
    parts.forEach(all::addAll);
    return all;
  }

  private static List<List<Patch>> cut(
      List<Patch> patches, ToDoubleFunction<Patch> start, ToDoubleFunction<Patch> end) {
    List<Patch> sorted = new ArrayList<>(patches);
    sorted.sort(Comparator.comparingDouble(start));
    List<List<Patch>> parts = new ArrayList<>();
    double reach = 0;
    for (Patch patch : sorted) {
      if (parts.isEmpty() || start.applyAsDouble(patch) > reach) {
        parts.add(new ArrayList<>());
        reach = end.applyAsDouble(patch);
      }
      parts.get(parts.size() - 1).add(patch);
      reach = Math.max(reach, end.applyAsDouble(patch));
    }
    return parts;
  }
}
