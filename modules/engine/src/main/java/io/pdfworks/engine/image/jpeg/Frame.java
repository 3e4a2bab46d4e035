package io.pdfworks.engine.image.jpeg;

import java.util.ArrayList;
import java.util.List;

/** An image's layout in units, each of which holds a few blocks of every component. */
final class Frame {
  final int width;
  final int height;
  final List<Component> components = new ArrayList<>();

  /** The most blocks that any component has across a unit, and down it. */
  final int unitWidth;

  final int unitHeight;
  final int unitsAcross;
  final int unitsDown;

  /** The two markers from which readers tell what the channels mean. */
  boolean isJfif;

  int adobeTransform = -1;

  /** A component's name, its blocks across and down a unit, and its quantization table. */
  record Sampling(int id, int across, int down, int table) {}

  Frame(int width, int height, List<Sampling> samplings) {
    this.width = width;
    this.height = height;
    int across = 1;
    int down = 1;
    for (Sampling sampling : samplings) {
      across = Math.max(across, sampling.across());
      down = Math.max(down, sampling.down());
    }
    unitWidth = across;
    unitHeight = down;
    unitsAcross = divideUp(width, 8 * across);
    unitsDown = divideUp(height, 8 * down);
    for (Sampling sampling : samplings) {
      components.add(new Component(this, sampling));
    }
  }

  boolean isSubsampled() {
    return components.stream().anyMatch(c -> c.across < unitWidth || c.down < unitHeight);
  }

  /** Whether the first three channels are luma and chroma. */
  boolean isLumaChroma(JpegHints hints) {
    int said = adobeTransform >= 0 ? adobeTransform : hints.colorTransform();
    if (components.size() < 3 || said >= 0) {
      return components.size() >= 3 && said > 0;
    }
    boolean namedRgb =
        components.get(0).id == 'R' && components.get(1).id == 'G' && components.get(2).id == 'B';
    return components.size() == 3 && (isJfif || !namedRgb);
  }

  static int divideUp(int size, int by) {
    return (size + by - 1) / by;
  }
}
