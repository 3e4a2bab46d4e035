package io.pdfworks.engine.structure;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Filters;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A page's content, which a file may cut into several streams between any two tokens. */
public final class PageContent {
  private PageContent() {}

  /** Decoded and joined; null if a part cannot be decoded. */
  public static @Nullable Bytes bytes(COSDictionary page) {
    Bytes all = new Bytes(0);
    for (COSDictionary part : Cos.dictionaries(page, COSName.CONTENTS)) {
      if (part instanceof COSStream stream) {
        Bytes data = Filters.tryDecode(stream);
        if (data == null) {
          return null;
        }
        all = joined(all, data, stream);
      }
    }
    return all;
  }

  /** Takes both over. The stream is the one that the part was decoded from. */
  public static Bytes joined(Bytes before, Bytes part, COSStream stream) {
    if (before.size() == 0) {
      return part;
    }
    before.write('\n');
    before.write(part.array(), 0, part.size());
    Filters.requireWithinLimit(stream, before.size());
    return before;
  }
}
