package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpeg.JpegHints;
import io.pdfworks.engine.image.pdf.PdfImage;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Wavelets spread each pixel over the whole file, so none of a JPEG 2000's data is kept. Its
 * samples are stored exactly, or as a fine JPEG where that would be many times as large.
 */
final class Jpeg2000Canvas implements Canvas {
  private static final int MOST_GROWTH = 4;
  private static final int BYTES_THAT_DO_NOT_MATTER = 64 << 10;
  private static final int JPEG_QUALITY = 90;

  private final COSStream stream;
  private final PdfImage image;
  private final ImageBudget budget;
  private final RasterCanvas samples;
  private List<Area> erased = List.of();

  Jpeg2000Canvas(COSStream stream, PdfImage image, ImageBudget budget) {
    this.stream = stream;
    this.image = image;
    this.budget = budget;
    samples = new RasterCanvas(image, stream.getLength(), budget);
  }

  /** Even an area that looks flat may have detail in a channel or a packet that is not shown. */
  @Override
  public boolean erase(List<Area> areas) {
    erased = areas;
    return samples.erase(areas) || areas.stream().anyMatch(new Area(Matrix.IDENTITY)::overlaps);
  }

  @Override
  public boolean isBlank(List<Area> areas) {
    return samples.isBlank(areas);
  }

  @Override
  public NewStream toStream(COSDictionary entries) {
    Raster raster = samples.raster();
    entries.setInt(COSName.WIDTH, raster.width());
    entries.setInt(COSName.HEIGHT, raster.height());
    entries.setInt(COSName.BITS_PER_COMPONENT, raster.bits());
    if (image.impliesColors()) {
      entries.setItem(COSName.COLORSPACE, deviceSpace(raster.channels()));
      entries.removeItem(COSName.DECODE);
    }
    NewStream exact = samples.toStream(entries);
    if (exact.getLength() <= MOST_GROWTH * stream.getLength() + BYTES_THAT_DO_NOT_MATTER
        || !suitsJpeg(raster)) {
      return exact;
    }
    byte[] data = budget.attempt(() -> Jpeg.encode(raster, JPEG_QUALITY, false, budget));
    JpegCanvas jpeg = new JpegCanvas(data, JpegHints.NONE, budget);
    // Encoding lets what is around the areas ring into them.
    jpeg.erase(erased);
    NewStream lossy = jpeg.toStream(entries);
    return 2 * lossy.getLength() < exact.getLength() ? lossy : exact;
  }

  /** Palettes and colour keys need exact samples. */
  private boolean suitsJpeg(Raster raster) {
    boolean isShades =
        switch (image.colors().kind()) {
          case GRAY, RGB, CMYK -> true;
          case LAB, INDEXED, INKS -> false;
        };
    return isShades
        && raster.bits() == 8
        && Math.max(raster.width(), raster.height()) <= Jpeg.LONGEST_SIDE
        && !(stream.getDictionaryObject(COSName.MASK) instanceof COSArray);
  }

  private static COSName deviceSpace(int channels) {
    return switch (channels) {
      case 1 -> COSName.DEVICEGRAY;
      case 3 -> COSName.DEVICERGB;
      default -> COSName.DEVICECMYK;
    };
  }
}
