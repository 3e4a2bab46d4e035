package io.pdfworks.engine.optimize;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;

/**
 * Under its transparent pixels a picture often has black, which resampling and JPEG would smear
 * into its edge. This spreads the colours of the edge outwards instead.
 */
final class Fringe {
  private final byte[] samples;
  private final byte[] visible;
  private final int channels;
  private final int reach;

  private Fringe(Raster colors, Raster opacity, int reach) {
    samples = colors.samples().clone();
    visible = opacity.samples();
    channels = colors.channels();
    this.reach = reach;
  }

  /** Takes 8 bits a sample, and fills so many pixels from the edge. */
  static Raster spread(Raster colors, Raster alpha, int reach, ImageBudget budget) {
    int width = colors.width();
    int height = colors.height();
    Fringe fringe = new Fringe(colors, Resample.area(alpha, width, height, budget), reach);
    for (int y = 0; y < height; y++) {
      fringe.fillLine(y * width, 1, width);
    }
    for (int x = 0; x < width; x++) {
      fringe.fillLine(x, width, height);
    }
    return new Raster(width, height, colors.channels(), 8, fringe.samples);
  }

  private void fillLine(int first, int stride, int count) {
    for (int start = 0, end; start < count; start = end + 1) {
      end = start;
      while (end < count && visible[first + end * stride] == 0) {
        end++;
      }
      for (int at = start; at < end; at++) {
        int nearest = start > 0 && (end == count || at - start < end - at) ? start - 1 : end;
        if (nearest < count && Math.abs(nearest - at) <= reach) {
          int pixel = first + at * stride;
          System.arraycopy(
              samples, (first + nearest * stride) * channels, samples, pixel * channels, channels);
          visible[pixel] = 1;
        }
      }
    }
  }
}
