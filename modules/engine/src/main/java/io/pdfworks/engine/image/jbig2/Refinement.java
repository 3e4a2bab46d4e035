package io.pdfworks.engine.image.jbig2;

/** Decodes a bitmap in the context of another that is much like it (6.3). */
final class Refinement {
  /** From the top: three pixels above, one before, and the reference's three rows of three. */
  static final int CONTEXTS = 1 << 13;

  private static final int REFERENCE_PIXELS = 0x1ff;
  private static final int OWN_CORNER = 12;
  private static final int REFERENCE_CORNER = 8;

  /** The smaller template does without three of the reference's corners. */
  private static final int SMALL_TEMPLATE = 0b111_1_010_111_011;

  private static final int TYPICAL_CONTEXT = 0b000_010_000;

  /** How much more a pixel costs here than in a generic region. */
  private static final int COST = 3;

  private final boolean small;
  private final int[] corners;
  private final byte[] contexts;
  private final Allowance allowance;

  /** Reads where the larger template takes its two top left corners from. */
  Refinement(boolean small, Input header, byte[] contexts, Allowance allowance) {
    this.small = small;
    this.contexts = contexts;
    this.allowance = allowance;
    corners = new int[small ? 0 : 4];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = header.signedByte();
    }
    allowance.spend(contexts.length);
  }

  /** A segment's data, after the region's place and size. */
  static void read(Input in, Bitmap reference, Bitmap region, Allowance allowance) {
    in.read(6);
    boolean predicts = in.flag();
    new Refinement(in.flag(), in, new byte[CONTEXTS], allowance)
        .decode(new ArithmeticDecoder(in), reference, 0, 0, region, predicts);
  }

  /** The reference's top left pixel lies at {@code left}, {@code top} of the blank bitmap. */
  void decode(
      ArithmeticDecoder in, Bitmap reference, int left, int top, Bitmap into, boolean predicts) {
    for (int y = 0, typical = 0; y < into.height; y++) {
      allowance.spend((long) COST * into.width);
      typical ^= predicts ? in.bit(contexts, TYPICAL_CONTEXT) : 0;
      int above = into.get(0, y - 1);
      int around = (column(reference, -left - 1, y - top) << 1) | column(reference, -left, y - top);
      for (int x = 0, bit = 0; x < into.width; x++) {
        above = ((above << 1) & 7) | into.get(x + 1, y - 1);
        around = ((around << 1) & 0b110_110_110) | column(reference, x - left + 1, y - top);
        int context = (above << 10) | (bit << 9) | around;
        if (typical == 1 && (around == 0 || around == REFERENCE_PIXELS)) {
          bit = around & 1;
        } else if (small) {
          bit = in.bit(contexts, context & SMALL_TEMPLATE);
        } else {
          context &= ~((1 << OWN_CORNER) | (1 << REFERENCE_CORNER));
          context |= into.get(x + corners[0], y + corners[1]) << OWN_CORNER;
          context |= reference.get(x - left + corners[2], y - top + corners[3]) << REFERENCE_CORNER;
          bit = in.bit(contexts, context);
        }
        into.set(x, y, bit);
      }
    }
  }

  private static int column(Bitmap bitmap, int x, int y) {
    return (bitmap.get(x, y - 1) << 6) | (bitmap.get(x, y) << 3) | bitmap.get(x, y + 1);
  }
}
