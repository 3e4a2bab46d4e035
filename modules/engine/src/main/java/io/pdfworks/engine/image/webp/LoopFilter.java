package io.pdfworks.engine.image.webp;

/** Smooths the edges between the blocks of one macroblock, where they look like artefacts. */
final class LoopFilter {
  private final boolean isSimple;
  private final boolean reachesInside;
  private final int level;
  private final int interiorLimit;
  private final int varianceLimit;

  LoopFilter(LossyHeader header, int level, boolean reachesInside) {
    this.isSimple = header.hasSimpleFilter;
    this.reachesInside = reachesInside;
    this.level = level;
    int sharpness = header.sharpness;
    interiorLimit =
        Math.max(
            1, sharpness == 0 ? level : Math.min(level >> (sharpness > 4 ? 2 : 1), 9 - sharpness));
    varianceLimit = level >= 40 ? 2 : level >= 15 ? 1 : 0;
  }

  void apply(Plane plane, int column, int row) {
    if (level > 0 && (!isSimple || plane.side == 16)) {
      int origin = plane.indexOf(column * plane.side, row * plane.side);
      smoothEdges(plane, origin, 1, plane.stride, column > 0);
      smoothEdges(plane, origin, plane.stride, 1, row > 0);
    }
  }

  private void smoothEdges(Plane plane, int origin, int across, int along, boolean hasNeighbour) {
    for (int edge = hasNeighbour ? 0 : 4; edge < (reachesInside ? plane.side : 4); edge += 4) {
      for (int i = 0; i < plane.side; i++) {
        smooth(plane, origin + edge * across + i * along, across, edge == 0);
      }
    }
  }

  /** The edge lies just before the given sample. */
  private void smooth(Plane plane, int at, int step, boolean isOuter) {
    int near = plane.get(at) - plane.get(at - step);
    int far = plane.get(at - 2 * step) - plane.get(at + step);
    if (2 * Math.abs(near) + Math.abs(far) / 2 > 2 * level + interiorLimit + (isOuter ? 4 : 0)
        || (!isSimple && isRough(plane, at, step, 3, interiorLimit))) {
      return;
    }
    int jump = signed(signed(far) + 3 * near);
    if (isSimple || isRough(plane, at, step, 1, varianceLimit)) {
      close(plane, at, step, 0, signed(jump + 3) >> 3, signed(jump + 4) >> 3);
    } else if (isOuter) {
      for (int depth = 0; depth < 3; depth++) {
        int share = (9 * (3 - depth) * jump + 63) >> 7;
        close(plane, at, step, depth, share, share);
      }
    } else {
      int share = signed(signed(3 * near) + 4) >> 3;
      close(plane, at, step, 0, signed(signed(3 * near) + 3) >> 3, share);
      close(plane, at, step, 1, (share + 1) >> 1, (share + 1) >> 1);
    }
  }

  /** Whether neighbours on either side, up to that deep, differ by more than the limit. */
  private static boolean isRough(Plane plane, int at, int step, int depth, int limit) {
    for (int i = 1; i <= depth; i++) {
      if (Math.abs(plane.get(at + i * step) - plane.get(at + (i - 1) * step)) > limit
          || Math.abs(plane.get(at - (i + 1) * step) - plane.get(at - i * step)) > limit) {
        return true;
      }
    }
    return false;
  }

  /** Moves two samples that face each other across the edge closer together. */
  private static void close(Plane plane, int at, int step, int depth, int raise, int lower) {
    int before = at - (depth + 1) * step;
    int after = at + depth * step;
    plane.set(before, plane.get(before) + raise);
    plane.set(after, plane.get(after) - lower);
  }

  private static int signed(int value) {
    return Math.max(Byte.MIN_VALUE, Math.min(value, Byte.MAX_VALUE));
  }
}
