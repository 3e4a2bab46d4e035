package io.pdfworks.engine;

/**
 * What a run refuses.
 *
 * @param nesting how deep arrays and dictionaries may lie in one another, {@link #MAX_NESTING} at
 *     most
 * @param decodedStreamBytes the size of one stream after decompression
 */
public record Limits(
    long fileBytes,
    int pages,
    int files,
    int nesting,
    long decodedStreamBytes,
    int optionsBytes,
    int imageMegapixels) {

  /** Nested values are read by recursion, and a browser's stack holds this much with ease. */
  public static final int MAX_NESTING = 1000;

  public static final Limits DEFAULT =
      new Limits(1L << 30, 50_000, 1000, 256, 1L << 30, 1 << 20, 250);

  public Limits {
    if (nesting > MAX_NESTING) {
      throw new IllegalArgumentException("nesting may be " + MAX_NESTING + " at most");
    }
  }
}
