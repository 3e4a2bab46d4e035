package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.pdf.ColorModel;
import io.pdfworks.engine.image.pdf.FlateImage;
import io.pdfworks.engine.image.pdf.PdfImage;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Samples as they are stored. Flat means equal to the last bit. */
final class RasterCanvas implements Canvas {
  private final PdfImage image;
  private final long storedSize;
  private final ImageBudget budget;
  private final Raster raster;

  RasterCanvas(PdfImage image, long storedSize, ImageBudget budget) {
    this.image = image;
    this.storedSize = storedSize;
    this.budget = budget;
    raster = image.samples(1);
  }

  @Override
  public boolean erase(List<Area> areas) {
    boolean changed = false;
    for (Iterator<Patch> patches = patches(areas).iterator(); patches.hasNext(); ) {
      Patch patch = patches.next();
      if (!isFlat(patch)) {
        Patch.Sample model = patch.typicalNeighbour((x, y) -> Arrays.stream(pixel(x, y)).sum());
        fill(patch, model == null ? paper() : pixel(model.x(), model.y()));
        changed = true;
      }
    }
    return changed;
  }

  @Override
  public boolean isBlank(List<Area> areas) {
    return patches(areas).allMatch(this::isFlat);
  }

  @Override
  public NewStream toStream(COSDictionary entries) {
    NewStream stream = budget.attempt(this::pack).toStream();
    stream.addAll(entries);
    stream.setInt(COSName.BITS_PER_COMPONENT, raster.bits());
    return stream;
  }

  Raster raster() {
    return raster;
  }

  private PackedImage pack() {
    if (image.encoding() == PdfImage.Encoding.PLAIN || raster.bits() * raster.channels() > 1) {
      return FlateImage.pack(raster);
    }
    PackedImage fax = Fax.encodeG4(raster);
    if (fax.data().length <= 2 * storedSize) {
      return fax;
    }
    // Group 4 is at its worst on halftones.
    PackedImage flate = FlateImage.pack(raster);
    return flate.data().length < fax.data().length ? flate : fax;
  }

  private Stream<Patch> patches(List<Area> areas) {
    return Patch.of(areas, raster.width(), raster.height(), 1, budget);
  }

  private boolean isFlat(Patch patch) {
    int[] first = null;
    for (int y = patch.top; y < patch.bottom; y++) {
      budget.checkpoint();
      for (int x = patch.left; x < patch.right; x++) {
        if (patch.covers(x, y)) {
          first = first == null ? pixel(x, y) : first;
          for (int channel = 0; channel < first.length; channel++) {
            if (sample(x, y, channel) != first[channel]) {
              return false;
            }
          }
        }
      }
    }
    return true;
  }

  private void fill(Patch patch, int[] pixel) {
    for (int y = patch.top; y < patch.bottom; y++) {
      budget.checkpoint();
      int row = y * raster.rowBytes();
      for (int x = patch.left; x < patch.right; x++) {
        if (patch.covers(x, y)) {
          for (int i = 0; i < pixel.length; i++) {
            Samples.set(raster.samples(), row, x * pixel.length + i, raster.bits(), pixel[i]);
          }
        }
      }
    }
  }

  /** White, no ink, or a palette's first colour. */
  private int[] paper() {
    ColorModel.Kind kind = image.colors().kind();
    boolean isLight = kind == ColorModel.Kind.GRAY || kind == ColorModel.Kind.RGB;
    int[] pixel = new int[raster.channels()];
    Arrays.fill(pixel, isLight && !image.decodesInverted() ? (1 << raster.bits()) - 1 : 0);
    return pixel;
  }

  private int[] pixel(int x, int y) {
    return IntStream.range(0, raster.channels()).map(channel -> sample(x, y, channel)).toArray();
  }

  private int sample(int x, int y, int channel) {
    return Samples.at(
        raster.samples(), y * raster.rowBytes(), x * raster.channels() + channel, raster.bits());
  }
}
