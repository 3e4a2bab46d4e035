package io.pdfworks.engine.image.webp;

import java.util.List;

/** Fills a block with VP8's guess at it from the samples above and to its left. */
final class BlockPrediction {
  static final int MEAN = 0;
  static final int GRADIENT = 1;
  static final int DOWN = 2;
  static final int ACROSS = 3;

  /**
   * For the modes from {@link #DOWN} on, where each sample of a small block comes from. The edge
   * runs from the bottom left (0) round the corner (4) to the far top right (12, or c). A digit or
   * a small letter is that place smoothed with both neighbours; a capital (A for 0) is its mean
   * with the next; a dot is the bottom left as it is.
   */
  private static final List<String> DIRECTIONS =
      List.of(
          "5678 5678 5678 5678",
          "3333 2222 1111 0000",
          "6789 789a 89ab 9abc",
          "4567 3456 2345 1234",
          "EFGH 4567 3EFG 2456",
          "FGHI 6789 GHIa 789b",
          "D456 C3D4 B2C3 A1B2",
          "C2B1 B1A0 A0.. ....");

  private final int[] edge = new int[13];

  static void fillWhole(Plane plane, int column, int row, int mode) {
    int side = plane.side;
    int origin = plane.indexOf(column * side, row * side);
    fill(
        plane,
        origin,
        side,
        mode,
        mode == MEAN ? mean(plane, origin, side, row > 0, column > 0) : 0);
  }

  /**
   * @param aboveRight where the four samples that continue the row above are
   */
  void fillSmall(Plane plane, int origin, int aboveRight, int mode) {
    if (mode < DOWN) {
      fill(plane, origin, 4, mode, mode == MEAN ? mean(plane, origin, 4, true, true) : 0);
      return;
    }
    edge[4] = plane.get(origin - plane.stride - 1);
    for (int i = 0; i < 4; i++) {
      edge[3 - i] = plane.get(origin + i * plane.stride - 1);
      edge[5 + i] = plane.get(origin - plane.stride + i);
      edge[9 + i] = plane.get(aboveRight + i);
    }
    String direction = DIRECTIONS.get(mode - DOWN);
    for (int y = 0; y < 4; y++) {
      for (int x = 0; x < 4; x++) {
        plane.set(origin + y * plane.stride + x, fromEdge(direction.charAt(5 * y + x)));
      }
    }
  }

  private int fromEdge(char source) {
    if (source == '.') {
      return edge[0];
    }
    if (source >= 'A' && source <= 'Z') {
      return (edge[source - 'A'] + edge[source - 'A' + 1] + 1) >> 1;
    }
    int at = source <= '9' ? source - '0' : source - 'a' + 10;
    return (edge[Math.max(at - 1, 0)] + 2 * edge[at] + edge[Math.min(at + 1, 12)] + 2) >> 2;
  }

  private static void fill(Plane plane, int origin, int side, int mode, int mean) {
    int above = origin - plane.stride;
    int corner = plane.get(above - 1);
    for (int y = 0, start = origin; y < side; y++, start += plane.stride) {
      int left = plane.get(start - 1);
      for (int x = 0; x < side; x++) {
        plane.set(
            start + x,
            switch (mode) {
              case MEAN -> mean;
              case DOWN -> plane.get(above + x);
              case ACROSS -> left;
              default -> left + plane.get(above + x) - corner;
            });
      }
    }
  }

  private static int mean(Plane plane, int origin, int side, boolean hasAbove, boolean hasLeft) {
    int sum = 0;
    for (int i = 0; i < side; i++) {
      sum += hasAbove ? plane.get(origin - plane.stride + i) : 0;
      sum += hasLeft ? plane.get(origin + i * plane.stride - 1) : 0;
    }
    int count = (hasAbove ? side : 0) + (hasLeft ? side : 0);
    return count == 0 ? 128 : (sum + count / 2) / count;
  }
}
