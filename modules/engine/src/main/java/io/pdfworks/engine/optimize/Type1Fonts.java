package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.font.CompactFont;
import io.pdfworks.engine.font.UnreadableFontException;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Puts a compact font in the place of each Type 1 font that can be rewritten as one. */
final class Type1Fonts {

  private Type1Fonts() {}

  static void compact(Snapshot file, Usage usage, Progress progress) {
    Map<COSStream, Optional<Node>> compacted = new HashMap<>();
    for (COSDictionary font : file.dictionaries()) {
      COSDictionary descriptor = Cos.child(font, COSName.FONT_DESC);
      if (Cos.is(font, COSName.SUBTYPE, COSName.TYPE1)
          && descriptor.getDictionaryObject(COSName.FONT_FILE) instanceof COSStream program
          && !usage.isOpen(program)) {
        progress.checkpoint();
        compacted
            .computeIfAbsent(program, _ -> compact(file, program))
            .ifPresent(compact -> {
              descriptor.removeItem(COSName.FONT_FILE);
              descriptor.setItem(COSName.FONT_FILE3, compact);
            });
      }
    }
  }

  private static Optional<Node> compact(Snapshot file, COSStream program) {
    Bytes data = Filters.tryDecodeIntact(program);
    if (data == null) {
      return Optional.empty();
    }
    try {
      NewStream compact = Deflate.QUICK.stream(new Bytes(CompactFont.ofType1(data.toArray())));
      compact.setName(COSName.SUBTYPE, "Type1C");
      return compact.getLength() < program.getLength()
          ? Optional.of(file.add(COSName.FONT_FILE3, compact))
          : Optional.empty();
    } catch (UnreadableFontException e) {
      return Optional.empty();
    }
  }
}
