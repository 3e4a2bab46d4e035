package io.pdfworks.engine.optimize;

import java.util.List;

/**
 * How much may be given up.
 *
 * @param dpi what photographs keep at the size at which they are drawn; 0 to give up nothing
 * @param jpeg the quality at which they are stored, from 1 to 100
 */
public record Quality(int dpi, int jpeg) {
  public static final Quality LOSSLESS = new Quality(0, 100);
  public static final Quality BALANCED = new Quality(150, 72);
  public static final Quality STRONG = new Quality(96, 55);

  /** From the best down to where a scanned page can just be read. */
  public static final List<Quality> LADDER =
      List.of(
          LOSSLESS,
          new Quality(300, 88),
          new Quality(300, 78),
          new Quality(240, 76),
          new Quality(190, 74),
          BALANCED,
          new Quality(130, 66),
          new Quality(110, 60),
          STRONG,
          new Quality(84, 48),
          new Quality(72, 42),
          new Quality(60, 35));

  public boolean isLossless() {
    return dpi == 0;
  }
}
