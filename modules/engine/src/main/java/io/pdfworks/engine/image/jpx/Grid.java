package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.UnreadableImageException;
import java.util.ArrayList;
import java.util.List;

/** Where the image, its tiles and its components lie on the reference grid (A.5.1). */
record Grid(
    Rect image,
    int tileWidth,
    int tileHeight,
    int tileLeft,
    int tileTop,
    List<Component> components) {
  static final int MOST_COMPONENTS = 32;
  static final int DEEPEST = 16;
  private static final int MOST_TILES = 65_535;

  /** It has a sample at every so many places across, and down. */
  record Component(int depth, int across, int down) {}

  static Grid read(Cursor in) {
    in.nextShort();
    int right = coordinate(in);
    int bottom = coordinate(in);
    Rect image = new Rect(coordinate(in), coordinate(in), right, bottom);
    Grid grid =
        new Grid(
            image, coordinate(in), coordinate(in), coordinate(in), coordinate(in), components(in));
    if (image.isEmpty()
        || grid.tileLeft > image.left()
        || grid.tileTop > image.top()
        || grid.tileWidth <= image.left() - grid.tileLeft
        || grid.tileHeight <= image.top() - grid.tileTop
        || grid.tileCount() > MOST_TILES) {
      throw Cursor.damaged();
    }
    return grid;
  }

  /** Signed samples are shown as if half their range were added, so the sign does not matter. */
  static int depth(int given) {
    int depth = (given & 0x7f) + 1;
    if (depth > DEEPEST) {
      throw UnreadableImageException.unsupported("is a JPEG 2000 of more than 16 bits");
    }
    return depth;
  }

  long tileCount() {
    return (long) tilesAcross() * Rect.up(image.bottom() - tileTop, tileHeight);
  }

  Rect tile(int index) {
    long left = tileLeft + (long) (index % tilesAcross()) * tileWidth;
    long top = tileTop + (long) (index / tilesAcross()) * tileHeight;
    return image.within(left, top, left + tileWidth, top + tileHeight);
  }

  private int tilesAcross() {
    return Rect.up(image.right() - tileLeft, tileWidth);
  }

  private static int coordinate(Cursor in) {
    return (int) Math.min(in.nextInt(), Integer.MAX_VALUE);
  }

  private static List<Component> components(Cursor in) {
    int count = in.nextShort();
    if (count == 0 || count > MOST_COMPONENTS) {
      throw Cursor.damaged();
    }
    List<Component> components = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Component component = new Component(depth(in.nextByte()), in.nextByte(), in.nextByte());
      if (component.across == 0 || component.down == 0) {
        throw Cursor.damaged();
      }
      components.add(component);
    }
    return components;
  }
}
