package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.run.Wording;

/** Spells a path as the operations that build it. */
public final class PathWriter {
  private static final double NINE_DIGITS = 1e8;
  private static final int MOST_DECIMALS = 14;

  private PathWriter() {}

  /** As the operators {@code m}, {@code l}, {@code c} and {@code h}. */
  public static void write(Contour path, Bytes out) {
    for (Contour.Segment segment : path.segments()) {
      for (double number : segment.points()) {
        out.writeAscii(spelled(number));
        out.write(' ');
      }
      out.writeAscii(
          switch (segment.verb()) {
            case MOVE -> "m\n";
            case LINE -> "l\n";
            case CURVE -> "c\n";
            case CLOSE -> "h\n";
          });
    }
  }

  /** Counts digits and not decimals, since a path may be drawn tiny and scaled up. */
  private static String spelled(double number) {
    double size = Math.min(Math.abs(number), 1e15);
    long scale = 1;
    int decimals = 0;
    while (decimals < MOST_DECIMALS && size * scale < NINE_DIGITS) {
      scale *= 10;
      decimals++;
    }
    long scaled = (long) (size * scale + 0.5);
    while (decimals > 0 && scaled % 10 == 0) {
      scaled /= 10;
      scale /= 10;
      decimals--;
    }
    return (number < 0 && scaled > 0 ? "-" : "")
        + scaled / scale
        + (decimals > 0 ? "." + Wording.padded(scaled % scale, decimals) : "");
  }
}
