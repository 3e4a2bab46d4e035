package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;
import io.pdfworks.engine.image.Samples;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The three ways in which an image says where it is transparent. */
final class Masks {
  private Masks() {}

  static boolean isMasked(COSStream image) {
    COSBase mask = image.getDictionaryObject(COSName.MASK);
    return image.getCOSStream(COSName.SMASK) != null
        || mask instanceof COSStream
        || mask instanceof COSArray;
  }

  static @Nullable Raster alpha(PdfImage image, COSStream stream, ImageBudget budget) {
    COSStream soft = stream.getCOSStream(COSName.SMASK);
    if (soft != null) {
      return gray(soft, budget);
    }
    COSStream stencil = stream.getCOSStream(COSName.MASK);
    if (stencil != null) {
      Raster alpha = gray(stencil, budget);
      Samples.invert(alpha);
      return alpha;
    }
    double[] key = Numbers.of(stream, COSName.MASK);
    return key.length < 2 || key.length < 2 * image.colors().channels()
        ? null
        : keyed(
            image.samples(1), Arrays.stream(key).mapToInt(bound -> (int) bound).toArray(), budget);
  }

  /** Undoes the blending of the shown colours with the soft mask's /Matte, if it has one. */
  static void removeMatte(COSStream image, ColorModel model, Raster shown, ImageBudget budget) {
    COSStream soft = image.getCOSStream(COSName.SMASK);
    double[] matte = soft == null ? new double[0] : Numbers.of(soft, COSName.MATTE);
    if (soft == null || matte.length != model.channels()) {
      return;
    }
    int rgb = model.toRgb(matte);
    byte[] alphas =
        Resample.area(gray(soft, budget), shown.width(), shown.height(), budget).samples();
    byte[] colors = shown.samples();
    for (int pixel = 0, at = 0; pixel < alphas.length; pixel++) {
      int alpha = Math.max(1, alphas[pixel] & 0xff);
      for (int channel = 0; channel < shown.channels(); channel++, at++) {
        int behind = (rgb >> (16 - 8 * channel)) & 0xff;
        int color = behind + ((colors[at] & 0xff) - behind) * 255 / alpha;
        colors[at] = (byte) Math.max(0, Math.min(color, 255));
      }
    }
  }

  /** Of a mask that wrongly has colours, the first channel counts. */
  private static Raster gray(COSStream mask, ImageBudget budget) {
    Raster shown = PdfImage.of(mask, budget).displayUnmasked(1);
    if (shown.channels() == 1) {
      return shown;
    }
    Raster gray = budget.raster(shown.width(), shown.height(), 1, 8);
    for (int i = 0; i < gray.samples().length; i++) {
      gray.samples()[i] = shown.samples()[3 * i];
    }
    return gray;
  }

  private static Raster keyed(Raster samples, int[] key, ImageBudget budget) {
    Raster alpha = budget.raster(samples.width(), samples.height(), 1, 8);
    int channels = samples.channels();
    for (int y = 0, to = 0; y < samples.height(); y++) {
      budget.checkpoint();
      int row = y * samples.rowBytes();
      for (int x = 0; x < samples.width(); x++) {
        boolean hidden = true;
        for (int i = 0; i < channels && hidden; i++) {
          int sample = Samples.at(samples.samples(), row, x * channels + i, samples.bits());
          hidden = sample >= key[2 * i] && sample <= key[2 * i + 1];
        }
        alpha.samples()[to++] = (byte) (hidden ? 0 : 255);
      }
    }
    return alpha;
  }
}
