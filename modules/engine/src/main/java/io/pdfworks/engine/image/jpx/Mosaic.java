package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import java.util.Arrays;

/** Puts the tiles of all components together, each stretched to the image's size. */
final class Mosaic {
  private final Grid grid;
  private final Rect image;
  private final boolean scales;
  private final ImageBudget budget;
  private final Raster raster;

  Mosaic(Grid grid, int halvings, Channels channels, ImageBudget budget) {
    this.grid = grid;
    this.budget = budget;
    image = grid.image().halved(halvings);
    scales = !channels.holdsIndexes();
    raster =
        budget.raster(
            image.width(), image.height(), grid.components().size(), channels.componentBits());
  }

  Raster raster() {
    return raster;
  }

  /** What a tile without data shows. Indexes stay zero. */
  void fillWithGray() {
    Arrays.fill(raster.samples(), (byte) (scales ? 0x80 : 0));
  }

  void put(int index, Plane plane) {
    Grid.Component component = grid.components().get(index);
    Rect whole = image.sampled(component.across(), component.down());
    Rect rect = plane.rect();
    int depth = component.depth();
    int fraction = plane.isExact() ? 0 : Plane.FIXED_BITS - depth;
    int offset = (1 << (depth - 1 + fraction)) + ((1 << fraction) >> 1);
    int most = (1 << depth) - 1;
    int bits = raster.bits();
    int channels = raster.channels();
    int[] samples = plane.samples();
    int left = start(rect.left(), whole.left(), component.across(), image.left(), image.right());
    int right = start(rect.right(), whole.left(), component.across(), image.left(), image.right());
    int top = start(rect.top(), whole.top(), component.down(), image.top(), image.bottom());
    int bottom = start(rect.bottom(), whole.top(), component.down(), image.top(), image.bottom());
    for (int y = top; y < bottom && !rect.isEmpty(); y++) {
      budget.checkpoint();
      int from = Math.max(0, y / component.down() - rect.top()) * rect.width();
      int row = (y - image.top()) * raster.rowBytes();
      for (int x = left; x < right; x++) {
        int column = component.across() == 1 ? x : Math.max(rect.left(), x / component.across());
        int value = (samples[from + (column - rect.left())] + offset) >> fraction;
        value = Math.max(0, Math.min(value, most));
        value = scales ? Channels.scaled(value, depth, bits) : value;
        Samples.set(raster.samples(), row, (x - image.left()) * channels + index, bits, value);
      }
    }
  }

  /** Where a component's sample starts in the image. The first reaches back to the edge. */
  private static int start(int sample, int first, int spacing, int imageStart, int imageEnd) {
    return sample == first ? imageStart : (int) Math.min((long) sample * spacing, imageEnd);
  }
}
