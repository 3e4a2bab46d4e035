package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpeg.JpegHeader;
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
  private final boolean isAsShown;
  private @Nullable ColorModel colors;

  private PdfImage(COSStream stream, ImageBudget budget, boolean isAsShown) {
    this.isAsShown = isAsShown;
    this.stream = stream;
    this.budget = budget;
    data = new ImageData(stream, budget);
  }

  /** For judging an image or replacing its colours: it gives them only if they are all of it. */
  public static PdfImage of(COSStream image, ImageBudget budget) {
    return new PdfImage(image, budget, false);
  }

  /**
   * For passing on what a viewer shows, with its {@link #alpha}. It also reads a JPEG 2000 that is
   * cut off, or that holds its own mask.
   */
  public static PdfImage asShown(COSStream image, ImageBudget budget) {
    return new PdfImage(image, budget, true);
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
      case JPEG_2000 -> data.jpeg2000().bits();
      case PLAIN -> isStencil() ? 1 : stream.getInt(COSName.BITS_PER_COMPONENT, 8);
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
      COSBase space = isStencil() ? COSName.DEVICEGRAY : namedSpace();
      colors =
          space == null ? ColorModel.device(impliedChannels()) : ColorSpaces.read(space, budget);
    }
    return colors;
  }

  /** Whether the data alone says what its channels mean: then a /Decode does not count either. */
  public boolean impliesColors() {
    return encoding() == Encoding.JPEG_2000 && !isStencil() && namedSpace() == null;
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
    return hasMaskBeside() || holdsMask();
  }

  /** Whether it has a mask that a copy of its data would lack. */
  public boolean hasMaskBeside() {
    return Masks.isMasked(stream);
  }

  /** Whether its opacity is a channel of its own data, as JPEG 2000 allows. */
  public boolean holdsMask() {
    return encoding() == Encoding.JPEG_2000
        && data.claimsMask()
        && stream.getCOSStream(COSName.SMASK) == null
        && data.jpeg2000().hasAlpha();
  }

  /** The data after the filters that are not for images: a JPEG file, say. */
  public byte[] encodedBytes() {
    return data.encodedBytes();
  }

  /** Whether its data is a JPEG that needs nothing from the PDF around it. */
  public boolean isWholeJpeg() {
    if (encoding() != Encoding.JPEG) {
      return false;
    }
    JpegHeader header = Jpeg.header(encodedBytes());
    int transform = jpegHints().colorTransform();
    boolean overruled = header.adobeTransform() < 0 && header.channels() > 1 && transform == 0;
    if (hasMask()
        || overruled
        || header.height() > height()
        || header.channels() != colors().channels()) {
      return false;
    }
    return switch (colors().kind()) {
      case GRAY, RGB -> decodesAsStored();
      case CMYK -> header.inverted() && decodesInverted();
      case LAB, INDEXED, INKS -> false;
    };
  }

  /** What the PDF says of the JPEG in {@link #encodedBytes}. */
  public JpegHints jpegHints() {
    return data.jpegHints();
  }

  /**
   * As stored: in the image's own colour space, and without /Decode.
   *
   * @param shrink 1, 2, 4 or 8. Only JPEG and JPEG 2000 honour it, so read the raster's size.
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
    return holdsMask()
        ? data.jpeg2000().alpha(isAsShown, budget)
        : Masks.alpha(this, stream, budget);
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
    if (!isAsShown && holdsMask()) {
      throw UnreadableImageException.unsupported("has its mask in its JPEG 2000 data");
    }
    return data.samples(colors().channels(), bits(), shrink, isAsShown);
  }

  /** Viewers believe a JPEG 2000's channels over a colour space that does not fit them. */
  private @Nullable COSBase namedSpace() {
    COSBase space = stream.getDictionaryObject(COSName.COLORSPACE);
    boolean fits =
        space == null
            || encoding() != Encoding.JPEG_2000
            || ColorSpaces.read(space, budget).channels() == data.jpeg2000().channels();
    return fits ? space : null;
  }

  private Decode decode(ColorModel model) {
    double[] given = impliesColors() ? new double[0] : Numbers.of(stream, COSName.DECODE);
    return new Decode(given, model, bits());
  }

  private int impliedChannels() {
    return switch (encoding()) {
      case JPEG -> Jpeg.header(encodedBytes()).channels();
      case JPEG_2000 -> data.jpeg2000().channels();
      case PLAIN, FAX, JBIG2 -> 1;
    };
  }
}
