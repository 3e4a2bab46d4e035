package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Drops what only the program that made a file has a use for. */
final class Leftovers {
  private static final COSName STAMP_KIND = Cos.name("ADBE_CompoundType");

  /** Obsolete, or a note of where an included page came from. Nobody misses these. */
  private static final List<COSName> TRIVIA =
      Stream.of("ProcSet", "PTEX.FileName", "PTEX.PageNumber", "PTEX.InfoDict")
          .map(Cos::name)
          .toList();

  private Leftovers() {}

  /** Says what went, in words for a warning. */
  static Collection<String> drop(Snapshot file, Standards standards) {
    Set<String> dropped = new TreeSet<>();
    for (COSDictionary owner : file.dictionaries()) {
      boolean isPage = Cos.is(owner, COSName.TYPE, COSName.PAGE);
      boolean isCatalog = owner.equals(file.catalog());
      if (isPage || isCatalog || owner instanceof COSStream) {
        dropPrivateData(owner, dropped);
        TRIVIA.forEach(owner::removeItem);
        Cos.child(owner, COSName.RESOURCES).removeItem(COSName.PROC_SET);
      }
      if (isPage) {
        remove(owner, COSName.THUMB, "page thumbnails", dropped);
      }
      if (!isCatalog && owner.getDictionaryObject(COSName.METADATA) instanceof COSStream) {
        remove(owner, COSName.METADATA, "notes on single images, fonts and pages", dropped);
      }
    }
    if (file.catalog().getItem(COSName.METADATA) instanceof Node node
        && node.getObject() instanceof COSStream packet) {
      node.set(XmpPacket.trimmed(packet, standards, dropped));
    }
    return dropped;
  }

  /** Acrobat's note that a form is a watermark or a header stays: it is how one removes them. */
  private static void dropPrivateData(COSDictionary owner, Set<String> dropped) {
    if (!List.of(STAMP_KIND).containsAll(Cos.child(owner, COSName.PIECE_INFO).keySet())) {
      remove(owner, COSName.PIECE_INFO, "private data", dropped);
    }
  }

  private static void remove(COSDictionary owner, COSName key, String kind, Set<String> dropped) {
    if (owner.containsKey(key)) {
      owner.removeItem(key);
      dropped.add(kind);
    }
  }
}
