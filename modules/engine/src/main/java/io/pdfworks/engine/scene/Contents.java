package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.structure.PageContent;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Decodes content, and keeps that of small forms, which are drawn again and again. */
final class Contents {
  private static final int MOST_BYTES_KEPT = 16 << 20;

  /** No more than an empty stream's own header and checksum. */
  private static final int BYTES_OF_NOTHING = 16;

  /**
   * @param isDamaged whether its compression broke off, so that these are the bytes up to there
   */
  record Content(Bytes bytes, boolean isDamaged) {}

  private final Map<COSStream, Content> kept = new HashMap<>();
  private long bytesKept;

  Content of(COSDictionary painter) {
    if (!(painter instanceof COSStream stream)) {
      return ofPage(painter);
    }
    Content content = kept.get(stream);
    if (content == null) {
      content = decode(stream);
      if (bytesKept > MOST_BYTES_KEPT) {
        kept.clear();
        bytesKept = 0;
      }
      kept.put(stream, content);
      bytesKept += content.bytes.size();
    }
    return content;
  }

  private static Content ofPage(COSDictionary page) {
    Bytes all = new Bytes(0);
    boolean isDamaged = false;
    for (COSDictionary part : Cos.dictionaries(page, COSName.CONTENTS)) {
      if (part instanceof COSStream stream) {
        Content content = decode(stream);
        isDamaged |= content.isDamaged;
        all = PageContent.joined(all, content.bytes, stream);
      }
    }
    return new Content(all, isDamaged);
  }

  private static Content decode(COSStream stream) {
    Bytes intact = Filters.tryDecodeIntact(stream);
    if (intact != null) {
      return new Content(intact, false);
    }
    Bytes partial = Filters.tryDecode(stream);
    if ((partial == null || partial.size() == 0) && stream.getLength() > BYTES_OF_NOTHING) {
      throw new UnreadableContentException("cannot be decoded", false);
    }
    return new Content(partial == null ? new Bytes(0) : partial, true);
  }
}
