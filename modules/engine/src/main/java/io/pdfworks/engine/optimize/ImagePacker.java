package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.pdf.FlateImage;
import io.pdfworks.engine.write.Deflate;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Makes streams that can stand in for one image. */
record ImagePacker(COSStream original, boolean mayBeMask, Effort effort, ImageBudget budget) {
  private static final int FAX_ENTRY_BYTES = 48;

  /** Colour keys and mattes only work while every sample keeps its value and its place. */
  boolean needsExactSamples() {

    return original.getDictionaryObject(COSName.MASK) instanceof COSArray
        || original.containsKey(COSName.MATTE)
        || Cos.child(original, COSName.SMASK).containsKey(COSName.MATTE);
  }

  Pixels asStored(Raster raster) {
    return new Pixels(
        raster, original.getItem(COSName.COLORSPACE), original.getItem(COSName.DECODE));
  }

  /**
   * @param mayIndex false where the samples are already indexes, or cannot be a palette's
   */
  NewStream exact(Pixels pixels, boolean mayIndex) {
    Pixels best =
        mayIndex && !mayBeMask && !needsExactSamples() ? Palette.index(pixels, budget) : pixels;
    Raster raster = best.raster();
    boolean isBilevel = raster.bits() == 1 && raster.channels() == 1;
    PackedImage packed =
        FlateImage.pack(
            raster, isBilevel ? Deflate.GOOD : effort.forStream(original, raster.samples().length));
    if (isBilevel) {
      PackedImage fax = Fax.encodeG4(raster);
      packed = fax.data().length + FAX_ENTRY_BYTES < packed.data().length ? fax : packed;
    }
    return describe(packed, best);
  }

  NewStream jpeg(Pixels pixels, int quality, boolean subsampleChroma) {
    byte[] data =
        Jpeg.encode(
            pixels.raster(), quality, subsampleChroma && pixels.raster().channels() == 3, budget);
    return describe(new PackedImage(COSName.DCT_DECODE, null, data), pixels);
  }

  /** The same picture in the same encoding, without the filters that were wrapped round it. */
  NewStream sameEncoding(byte[] data) {
    NewStream stream = Encodings.describeLike(original, new NewStream(data));
    List<COSBase> filters = Cos.items(original.getItem(COSName.FILTER));
    List<COSBase> parameters =
        Cos.items(original.getDictionaryObject(COSName.DECODE_PARMS, COSName.DP));
    stream.setItem(COSName.FILTER, filters.get(filters.size() - 1));
    stream.setItem(
        COSName.DECODE_PARMS,
        parameters.size() >= filters.size() ? parameters.get(filters.size() - 1) : null);
    return stream;
  }

  private NewStream describe(PackedImage packed, Pixels pixels) {
    NewStream stream = Encodings.describeLike(original, packed.toStream());
    stream.setInt(COSName.WIDTH, pixels.raster().width());
    stream.setInt(COSName.HEIGHT, pixels.raster().height());
    stream.setInt(COSName.BITS_PER_COMPONENT, pixels.raster().bits());
    stream.setItem(COSName.COLORSPACE, pixels.space());
    stream.setItem(COSName.DECODE, pixels.decode());
    return stream;
  }
}
