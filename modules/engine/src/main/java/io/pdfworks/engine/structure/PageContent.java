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
        if (all.size() == 0) {
          all = data;
        } else {
          all.write('\n');
          all.write(data.array(), 0, data.size());
          Filters.requireWithinLimit(stream, all.size());
        }
      }
    }
    return all;
  }
}
