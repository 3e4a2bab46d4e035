package io.pdfworks.engine.image.jbig2;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a pattern for each gray level of a grid (6.6, 6.7). */
final class Halftone {
  private final Input in;
  private final List<Bitmap> patterns;
  private final Bitmap region;
  private final Allowance allowance;
  private final int operator;
  private final boolean skipsOutside;
  private final int template;
  private final boolean isFax;
  private final int columns;
  private final int rows;

  /** The grid's origin and its step along a row, in 256ths of a pixel. */
  private final int originX;

  private final int originY;
  private final int stepX;
  private final int stepY;

  /** Reads a segment's data, after the region's place and size. */
  Halftone(Input in, List<Bitmap> patterns, Bitmap region, Allowance allowance) {
    this.in = in;
    this.patterns = patterns;
    this.region = region;
    this.allowance = allowance;
    if (in.flag()) {
      region.blacken();
    }
    operator = in.read(3);
    skipsOutside = in.flag();
    template = in.read(2);
    isFax = in.flag();
    columns = in.read(32);
    rows = in.read(32);
    originX = in.read(32);
    originY = in.read(32);
    stepX = in.read(16);
    stepY = in.read(16);
    if (patterns.isEmpty() || columns < 0 || rows < 0) {
      throw Jbig2.damaged();
    }
    allowance.spend((long) columns * rows);
  }

  static Results.Patterns readPatterns(Input in, Allowance allowance) {
    int template = in.read(7) & 3;
    boolean isFax = in.flag();
    int width = in.read(8);
    int height = in.read(8);
    int count = in.read(32) + 1;
    allowance.keep(count);
    Bitmap all = allowance.bitmap(count * width, height);
    if (isFax) {
      in.readFax(all, allowance);
    } else {
      // A pixel is much like the same one of the pattern before.
      GenericRegion.Movable same =
          new GenericRegion.Movable(GenericRegion.usualPlaces(template).get(0).bit(), -width, 0);
      new GenericRegion(template, List.of(same), new byte[GenericRegion.CONTEXTS], allowance)
          .decode(new ArithmeticDecoder(in), all, false, null);
    }
    return new Results.Patterns(
        IntStream.range(0, count)
            .mapToObj(i -> all.cut(i * width, 0, width, height, allowance))
            .toList());
  }

  void paint() {
    List<Bitmap> planes = readPlanes();
    for (int row = 0; row < rows && columns > 0; row++) {
      for (int column = 0; column < columns; column++) {
        int level = 0;
        // The levels are in Gray's code.
        for (Bitmap plane : planes) {
          level = (level << 1) | ((level & 1) ^ plane.get(column, row));
        }
        Bitmap pattern = patterns.get(Math.min(level, patterns.size() - 1));
        region.draw(pattern, xOf(column, row), yOf(column, row), operator, allowance);
      }
    }
  }

  /** A bitmap for each bit of the levels, the highest first (annex C). */
  private List<Bitmap> readPlanes() {
    ArithmeticDecoder decoder = new ArithmeticDecoder(in);
    GenericRegion generic =
        new GenericRegion(template, List.of(), new byte[GenericRegion.CONTEXTS], allowance);
    Bitmap skipped = skipsOutside ? cellsOutside() : null;
    List<Bitmap> planes = new ArrayList<>();
    while (planes.size() < TextCoding.bitsFor(patterns.size())) {
      Bitmap plane = allowance.bitmap(columns, rows);
      if (isFax) {
        in.readFax(plane, allowance);
      } else {
        generic.decode(decoder, plane, false, skipped);
      }
      planes.add(plane);
    }
    return planes;
  }

  private Bitmap cellsOutside() {
    Bitmap outside = allowance.bitmap(columns, rows);
    Bitmap pattern = patterns.get(0);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int x = xOf(column, row);
        int y = yOf(column, row);
        boolean shows =
            x > -pattern.width && x < region.width && y > -pattern.height && y < region.height;
        outside.set(column, row, shows ? 0 : 1);
      }
    }
    return outside;
  }

  private int xOf(int column, int row) {
    return (originX + row * stepY + column * stepX) >> 8;
  }

  private int yOf(int column, int row) {
    return (originY + row * stepX - column * stepY) >> 8;
  }
}
