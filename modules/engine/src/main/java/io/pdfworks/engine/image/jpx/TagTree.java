package io.pdfworks.engine.image.jpx;

/** A number for each cell of a grid, told bit by bit under the least of each four (B.10.2). */
final class TagTree {
  private final int width;
  private final int height;
  private final int top;

  /** From the root down: what each node is at least, above a bit that says it is just that. */
  private final int[] nodes;

  TagTree(int width, int height) {
    this.width = width;
    this.height = height;
    top = 32 - Integer.numberOfLeadingZeros(Math.max(1, Math.max(width, height)) - 1);
    int count = 0;
    for (int level = 0; level <= top; level++) {
      count += side(width, level) * side(height, level);
    }
    nodes = new int[count];
  }

  /** The cell's number, or else the limit, if it is no less. */
  int read(int column, int row, int limit, StuffedBits in) {
    int least = 0;
    for (int level = top, start = 0; level >= 0; level--) {
      int node = start + (row >> level) * side(width, level) + (column >> level);
      int known = nodes[node] & 1;
      least = Math.max(least, nodes[node] >> 1);
      while (known == 0 && least < limit) {
        known = in.bit();
        least += 1 - known;
      }
      nodes[node] = (least << 1) | known;
      start += side(width, level) * side(height, level);
    }
    return Math.min(least, limit);
  }

  private static int side(int cells, int level) {
    return ((cells - 1) >> level) + 1;
  }
}
