package io.pdfworks.engine;

/**
 * What a run refuses.
 *
 * @param nesting how deep arrays and dictionaries may lie in one another, {@link #MAX_NESTING} at
 *     most
 * @param decodedStreamBytes the size of one stream after decompression
 * @param editsBytes the size of the options of a tool that takes edits, which may hold pictures
 * @param pipelineBytes the memory that the files made by one step of a pipeline may take
 */
public record Limits(
    long fileBytes,
    int pages,
    int files,
    int nesting,
    long decodedStreamBytes,
    int optionsBytes,
    int imageMegapixels,
    int editsBytes,
    long pipelineBytes) {

  /** Nested values are read by recursion, and a browser's stack holds this much with ease. */
  public static final int MAX_NESTING = 1000;

  public static final Limits DEFAULT =
      new Limits(1L << 30, 50_000, 1000, 256, 1L << 30, 1 << 20, 250, 20 << 20, 512L << 20);

  public Limits {
    if (nesting > MAX_NESTING) {
      throw new IllegalArgumentException("nesting may be " + MAX_NESTING + " at most");
    }
  }

  /** With the usual room for edits and pipelines. */
  public Limits(
      long fileBytes,
      int pages,
      int files,
      int nesting,
      long decodedStreamBytes,
      int optionsBytes,
      int imageMegapixels) {
    this(
        fileBytes,
        pages,
        files,
        nesting,
        decodedStreamBytes,
        optionsBytes,
        imageMegapixels,
        DEFAULT.editsBytes,
        DEFAULT.pipelineBytes);
  }

  /** No tool's options may be larger. */
  public int largestOptionsBytes() {
    return Math.max(optionsBytes, editsBytes);
  }
}
