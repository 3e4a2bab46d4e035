package io.pdfworks.engine.image;

import io.pdfworks.engine.cos.NewStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** An image's data as a PDF stores it, with the filter that unpacks it. */
@SuppressWarnings("ArrayRecordComponent")
public record PackedImage(COSName filter, @Nullable COSDictionary parameters, byte[] data) {
  /** The caller adds the entries that say what the samples mean. */
  public NewStream toStream() {
    NewStream stream = new NewStream(data);
    stream.setItem(COSName.FILTER, filter);
    stream.setItem(COSName.DECODE_PARMS, parameters);
    return stream;
  }
}
