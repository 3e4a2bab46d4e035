package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.UnreadableImageException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes each pixel in the context of those above and before it (6.2). */
final class GenericRegion {
  /**
   * A context is three runs of pixels: from the row before last, the last row and this one.
   *
   * @param farReach how far right of the pixel the first run ends, as {@code nearReach} the second
   * @param repeatContext for the bit that says whether rows repeat
   */
  private record Template(
      int far, int farReach, int near, int nearReach, int own, int repeatContext) {}

  private static final List<Template> TEMPLATES =
      List.of(
          new Template(5, 2, 7, 3, 4, 0x9b25),
          new Template(4, 2, 6, 3, 3, 0x0795),
          new Template(3, 1, 5, 2, 2, 0x00e5),
          new Template(0, 0, 6, 2, 4, 0x0195));

  /** A pixel of the context that a file may take from elsewhere. */
  record Movable(int bit, int x, int y) {}

  static final int CONTEXTS = 1 << 16;

  private final Template template;
  private final Movable[] moved;
  private final byte[] contexts;
  private final Allowance allowance;

  GenericRegion(int template, List<Movable> movables, byte[] contexts, Allowance allowance) {
    this.template = TEMPLATES.get(template);
    this.contexts = contexts;
    this.allowance = allowance;
    List<Movable> usual = usualPlaces(template);
    moved = movables.stream().filter(pixel -> !usual.contains(pixel)).toArray(Movable[]::new);
    allowance.spend(contexts.length);
  }

  static List<Movable> usualPlaces(int template) {
    Movable first =
        new Movable(TEMPLATES.get(template).own(), TEMPLATES.get(template).nearReach(), -1);
    return template > 0
        ? List.of(first)
        : List.of(first, new Movable(10, -3, -1), new Movable(11, 2, -2), new Movable(15, -2, -2));
  }

  static List<Movable> readPlaces(Input in, int template) {
    List<Movable> places = new ArrayList<>();
    for (Movable usual : usualPlaces(template)) {
      places.add(new Movable(usual.bit(), in.signedByte(), in.signedByte()));
    }
    return places;
  }

  /** A segment's data, after the region's place and size. */
  static void read(Input in, Bitmap region, Allowance allowance) {
    if ((in.read(4) & 1) == 1) {
      throw UnreadableImageException.unsupported("has a JBIG2 template that PDF does not allow");
    }
    boolean repeatsRows = in.flag();
    int template = in.read(2);
    if (in.flag()) {
      in.readFax(region, allowance);
    } else {
      new GenericRegion(template, readPlaces(in, template), new byte[CONTEXTS], allowance)
          .decode(new ArithmeticDecoder(in), region, repeatsRows, null);
    }
  }

  /** Fills a blank bitmap, but for the pixels that are black in {@code skipped}. */
  void decode(ArithmeticDecoder in, Bitmap into, boolean repeatsRows, @Nullable Bitmap skipped) {
    for (int y = 0, repeating = 0; y < into.height; y++) {
      repeating ^= repeatsRows ? in.bit(contexts, template.repeatContext()) : 0;
      allowance.spend(repeating == 0 ? into.width : 0);
      if (repeating == 0) {
        decodeRow(in, into, y, skipped);
      } else if (y > 0) {
        System.arraycopy(
            into.bytes, (y - 1) * into.stride, into.bytes, y * into.stride, into.stride);
      }
    }
  }

  private void decodeRow(ArithmeticDecoder in, Bitmap into, int y, @Nullable Bitmap skipped) {
    int ownBits = template.own();
    int nearBits = template.near();
    int farMask = (1 << template.far()) - 1;
    int far = into.eightAt(0, y - 2) << template.farReach();
    int near = into.eightAt(0, y - 1) << template.nearReach();
    int own = 0;
    for (int column = 0; column < into.stride; column++) {
      far = (far << 8) | (into.eightAt(column + 1, y - 2) << template.farReach());
      near = (near << 8) | (into.eightAt(column + 1, y - 1) << template.nearReach());
      for (int x = 8 * column, shift = 15; shift >= 8 && x < into.width; x++, shift--) {
        int above =
            (((far >> shift) & farMask) << nearBits) | ((near >> shift) & ((1 << nearBits) - 1));
        int context = (above << ownBits) | (own & ((1 << ownBits) - 1));
        for (Movable pixel : moved) {
          context =
              (context & ~(1 << pixel.bit()))
                  | (into.get(x + pixel.x(), y + pixel.y()) << pixel.bit());
        }
        own <<= 1;
        if ((skipped == null || skipped.get(x, y) == 0) && in.bit(contexts, context) == 1) {
          own |= 1;
          into.set(x, y, 1);
        }
      }
    }
  }
}
