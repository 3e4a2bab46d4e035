package io.pdfworks.engine.image.jpx;

/** Decodes a band's blocks into their places among the other bands of a resolution (annex E). */
final class Dequantizer {
  private static final double LARGEST = 1 << 30;

  private final Style style;
  private final Band band;
  private final Plane plane;
  private final int boost;
  private final int bitPlanes;

  /** What half a step is in the plane's fixed point. */
  private final double halfStep;

  Dequantizer(Settings settings, Resolution resolution, Band band, Plane plane) {
    this.band = band;
    this.plane = plane;
    style = resolution.style;
    Quantization quantization = settings.quantization(resolution.component);
    int index = band == Band.LL ? 0 : 3 * (resolution.level - 1) + band.oddX + 2 * band.oddY;
    boost = settings.boost(resolution.component);
    bitPlanes = quantization.bitPlanes(index) + boost;
    halfStep = quantization.step(index) * (1 << (Plane.FIXED_BITS - 1 + band.oddX + band.oddY));
  }

  void put(Block block) {
    int[] halves = new BlockDecoder(block, band, style).decode(bitPlanes - block.emptyPlanes);
    Rect rect = block.rect;
    int spacing = band == Band.LL ? 1 : 2;
    int left = rect.left() * spacing + band.oddX - plane.rect().left();
    int[] samples = plane.samples();
    for (int y = rect.top(), from = 0; y < rect.bottom(); y++) {
      int to = (y * spacing + band.oddY - plane.rect().top()) * plane.rect().width() + left;
      for (int end = from + rect.width(); from < end; from++, to += spacing) {
        if (halves[from] != 0) {
          samples[to] = valueOf(halves[from]);
        }
      }
    }
  }

  private int valueOf(int halves) {
    int size = Math.abs(halves);
    if (boost > 0 && boost < BlockDecoder.MOST_PLANES && size >> boost > 1) {
      size >>= boost;
    }
    size = plane.isExact() ? size >> 1 : (int) Math.min(size * halfStep, LARGEST);
    return halves < 0 ? -size : size;
  }
}
