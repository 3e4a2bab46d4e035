package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpeg.JpegHints;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * An image object. Nothing is decoded before it is asked for, and nothing decoded is kept. What
 * cannot be read throws {@link UnreadableImageException}.
 */
public final class PdfImage {
  public enum Encoding {
    PLAIN,
    JPEG,
    JPEG_2000,
    FAX,
    JBIG2
  }

  private final COSStream stream;
  private final ImageBudget budget;
  private final ImageData data;
  private @Nullable ColorModel colors;

  private PdfImage(COSStream stream, ImageBudget budget) {
    this.stream = stream;
    this.budget = budget;
    data = new ImageData(stream, budget);
  }

  public static PdfImage of(COSStream image, ImageBudget budget) {
    return new PdfImage(image, budget);
  }

  public int width() {
    return data.width();
  }

  public int height() {
    return data.height();
  }

  public int bits() {
    return switch (encoding()) {
      case FAX, JBIG2 -> 1;
      case JPEG -> 8;
      case PLAIN, JPEG_2000 -> isStencil() ? 1 : stream.getInt(COSName.BITS_PER_COMPONENT, 8);
    };
  }

  /** A stencil counts as gray: black where it paints. */
  public boolean isStencil() {
    return stream.getBoolean(COSName.IMAGE_MASK, false);
  }

  public Encoding encoding() {
    return data.encoding();
  }

  public ColorModel colors() {
    if (colors == null) {
      COSBase space =
          isStencil() ? COSName.DEVICEGRAY : stream.getDictionaryObject(COSName.COLORSPACE);
      colors =
          space == null ? ColorModel.device(impliedChannels()) : ColorSpaces.read(space, budget);
    }
    return colors;
  }

  /** Whether /Decode leaves the samples as they are. */
  public boolean decodesAsStored() {
    return decode(colors()).isDefault();
  }

  /** Whether /Decode turns every channel's range round. */
  public boolean decodesInverted() {
    return decode(colors()).isInverted();
  }

  public boolean hasMask() {
    return Masks.isMasked(stream);
  }

  /** The data after the filters that are not for images: a JPEG file, say. */
  public byte[] encodedBytes() {
    return data.encodedBytes();
  }

  /** What the PDF says of the JPEG in {@link #encodedBytes}. */
  public JpegHints jpegHints() {
    return data.jpegHints();
  }

  /**
   * As stored: in the image's own colour space, and without /Decode.
   *
   * @param shrink 1, 2, 4 or 8. Only JPEG honours it, so read the raster's size.
   */
  public Raster samples(int shrink) {
    Raster samples = read(shrink);
    if (samples.channels() != colors().channels()) {
      throw UnreadableImageException.corrupt("has other channels than its colour space");
    }
    return samples;
  }

  /** Gray or RGB of 8 bits. Colours that were blended with a soft mask's /Matte are freed of it. */
  public Raster display(int shrink) {
    Raster shown = displayUnmasked(shrink);
    Masks.removeMatte(stream, colors(), shown, budget);
    return shown;
  }

  /** Opacity of 8 bits at the mask's own size; null if the image has no mask. */
  public @Nullable Raster alpha() {
    return Masks.alpha(this, stream, budget);
  }

  Raster displayUnmasked(int shrink) {
    Raster samples = read(shrink);
    // Viewers believe a JPEG's channels over the dictionary's.
    ColorModel model =
        samples.channels() == colors().channels()
            ? colors()
            : ColorModel.device(samples.channels());
    return new Display(model, decode(model), budget).of(samples);
  }

  private Raster read(int shrink) {
    budget.admit(width(), height());
    return data.samples(colors().channels(), bits(), shrink);
  }

  private Decode decode(ColorModel model) {
    return new Decode(Numbers.of(stream, COSName.DECODE), model, bits());
  }

  private int impliedChannels() {
    return switch (encoding()) {
      case JPEG -> Jpeg.header(encodedBytes()).channels();
      case JPEG_2000 -> throw ImageData.jpeg2000();
      case PLAIN, FAX, JBIG2 -> 1;
    };
  }
}
