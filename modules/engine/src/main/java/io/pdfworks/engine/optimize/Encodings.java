package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.NewStream;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Tells the entries that say how a stream is stored from those that say what it is. */
final class Encodings {
  private static final List<COSName> STORAGE =
      List.of(COSName.LENGTH, COSName.FILTER, COSName.DECODE_PARMS, COSName.DP, COSName.DL);

  private Encodings() {}

  static NewStream describeLike(COSStream original, NewStream replacement) {
    original.forEach((key, value) -> {
      if (!STORAGE.contains(key)) {
        replacement.setItem(key, value);
      }
    });
    return replacement;
  }
}
