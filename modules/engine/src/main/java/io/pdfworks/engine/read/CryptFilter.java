package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Cos;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * A stream's own /Crypt filter, which overrides what the file says on how streams are encrypted.
 */
public final class CryptFilter {
  private CryptFilter() {}

  /** Decrypted files keep such filters, which would exempt the stream from a new encryption. */
  public static COSStream without(COSStream stream) {
    if (stream instanceof SourceStream source && isOn(source)) {
      SourceStream copy = source.copy();
      takeOff(copy);
      return copy;
    }
    return stream;
  }

  static boolean isOn(COSDictionary entries) {
    List<COSBase> filters = Cos.items(entries.getItem(COSName.FILTER));
    return !filters.isEmpty() && COSName.CRYPT.equals(Cos.resolve(filters.get(0)));
  }

  /** Gives its parameters. */
  static COSDictionary takeOff(COSDictionary entries) {
    List<COSBase> filters = Cos.items(entries.getItem(COSName.FILTER));
    List<COSBase> parameters = Cos.items(entries.getItem(COSName.DECODE_PARMS));
    COSBase own = parameters.isEmpty() ? null : Cos.resolve(parameters.remove(0));
    Cos.setArray(entries, COSName.FILTER, filters.subList(1, filters.size()));
    Cos.setArray(entries, COSName.DECODE_PARMS, parameters);
    return own instanceof COSDictionary given ? given : new COSDictionary();
  }
}
