package io.pdfworks.engine.image.fax;

import io.pdfworks.engine.image.BitInput;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.UnreadableImageException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Packs and unpacks images of one bit a pixel. */
public final class Fax {
  private Fax() {}

  public static PackedImage encodeG4(Raster oneBit) {
    COSDictionary parameters = new COSDictionary();
    parameters.setInt(COSName.K, -1);
    parameters.setInt(COSName.COLUMNS, oneBit.width());
    parameters.setInt(COSName.ROWS, oneBit.height());
    return new PackedImage(COSName.CCITTFAX_DECODE, parameters, G4Encoder.encode(oneBit));
  }

  public static Raster decode(byte[] data, FaxSettings settings, ImageBudget budget) {
    int rows = settings.rows() > 0 ? settings.rows() : countRows(data, settings, budget);
    budget.admit(settings.columns(), rows);
    // Even a blank row takes a bit.
    if (rows > 8L * data.length) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    Raster raster = budget.raster(settings.columns(), rows, 1, 1);
    RowDecoder decoder = new RowDecoder(new BitInput(data, 0, data.length), settings, budget);
    if (decoder.paint(raster) < rows) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    if (!settings.blackIsOne()) {
      Samples.invert(raster);
    }
    return raster;
  }

  /**
   * Group 4 inside other data, as JBIG2 has it: sets the black pixels of a blank raster, and leaves
   * the input at the first byte after them.
   */
  public static void decodeEmbedded(BitInput in, Raster into, ImageBudget budget) {
    FaxSettings settings = new FaxSettings(-1, into.width(), into.height(), false, true);
    if (new RowDecoder(in, settings, budget).paint(into) < into.height()
        && in.peek(Codes.END_OF_BLOCK_BITS) != Codes.END_OF_BLOCK) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    if (in.peek(Codes.END_OF_BLOCK_BITS) == Codes.END_OF_BLOCK) {
      in.skip(Codes.END_OF_BLOCK_BITS);
    }
    in.alignToByte();
  }

  private static int countRows(byte[] data, FaxSettings settings, ImageBudget budget) {
    budget.admit(settings.columns(), 1);
    RowDecoder decoder = new RowDecoder(new BitInput(data, 0, data.length), settings, budget);
    int rows = 0;
    while (decoder.next()) {
      budget.admit(settings.columns(), ++rows);
    }
    return rows;
  }
}
