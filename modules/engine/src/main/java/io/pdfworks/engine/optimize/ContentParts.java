package io.pdfworks.engine.optimize;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Joins the streams into which a page's content is cut, since one compresses better than several.
 */
final class ContentParts {
  /** Joined content is held in memory, lightly compressed. */
  private static final long MOST_HELD_BYTES = 32 << 20;

  /** A part that several pages share is repeated in each only if it is next to nothing. */
  private static final int LARGEST_SHARED_PART = 48;

  private ContentParts() {}

  static void join(Snapshot file) {
    Map<COSDictionary, Integer> uses = new HashMap<>();
    file.pages()
        .forEach(page ->
            Cos.dictionaries(page, COSName.CONTENTS)
                .forEach(part -> uses.merge(part, 1, Integer::sum)));
    long held = 0;
    for (COSDictionary page : file.pages()) {
      List<COSDictionary> parts = Cos.dictionaries(page, COSName.CONTENTS);
      boolean joins =
          parts.size() > 1
              && held < MOST_HELD_BYTES
              && parts.stream()
                  .allMatch(part ->
                      part instanceof COSStream stream
                          && (uses.getOrDefault(part, 1) == 1
                              || stream.getLength() <= LARGEST_SHARED_PART)
                          && endsCleanly(stream));
      Bytes content = joins ? PageContent.bytes(page) : null;
      if (content != null) {
        NewStream joined = Deflate.QUICK.stream(content);
        held += joined.getLength();
        page.setItem(COSName.CONTENTS, file.add(COSName.CONTENTS, joined));
      }
    }
  }

  private static boolean endsCleanly(COSStream part) {
    Bytes data = Filters.tryDecodeIntact(part);
    return data != null && Operations.endsBetweenTokens(data);
  }
}
