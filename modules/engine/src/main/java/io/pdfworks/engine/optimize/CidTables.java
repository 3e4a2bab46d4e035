package io.pdfworks.engine.optimize;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Cuts a composite font's tables of glyph numbers and widths down to the characters in use. */
final class CidTables {
  /** Chromium tells words apart by the width of a space, even one that is never shown. */
  private static final List<Integer> USUAL_SPACES = List.of(1, 3, 32);

  private CidTables() {}

  static void trim(Snapshot file, List<FontUse> uses, Predicate<FontUse> isKnown) {
    Map<COSDictionary, BitSet> shown = new LinkedHashMap<>();
    Set<COSDictionary> unknown = new HashSet<>();
    for (FontUse use : uses) {
      shown.computeIfAbsent(use.face(), _ -> new BitSet()).or(use.codes());
      if (!use.showsCids() || !isKnown.test(use)) {
        unknown.add(use.face());
      }
    }
    shown.keySet().removeAll(unknown);
    shown.forEach((face, cids) -> {
      trimGlyphMap(file, face, cids);
      BitSet withSpaces = (BitSet) cids.clone();
      USUAL_SPACES.forEach(withSpaces::set);
      trimWidths(face, withSpaces);
    });
  }

  private static void trimGlyphMap(Snapshot file, COSDictionary face, BitSet cids) {
    Bytes map =
        face.getDictionaryObject(COSName.CID_TO_GID_MAP) instanceof COSStream stream
            ? Filters.tryDecodeIntact(stream)
            : null;
    if (map != null) {
      byte[] trimmed = new byte[Math.min(map.size() & ~1, 2 * Math.max(1, cids.length()))];
      cids.stream()
          .filter(cid -> 2 * cid < trimmed.length)
          .forEach(cid -> System.arraycopy(map.array(), 2 * cid, trimmed, 2 * cid, 2));
      face.setItem(
          COSName.CID_TO_GID_MAP,
          file.add(COSName.CID_TO_GID_MAP, Deflate.QUICK.stream(new Bytes(trimmed))));
    }
  }

  /** The entries keep their order, since viewers disagree on which of two for one CID counts. */
  private static void trimWidths(COSDictionary face, BitSet cids) {
    List<COSBase> entries = Cos.items(face.getItem(COSName.W));
    List<COSBase> kept = new ArrayList<>();
    for (int at = 0; at < entries.size(); ) {
      COSBase second = at + 1 < entries.size() ? Cos.resolve(entries.get(at + 1)) : null;
      int first = Cos.resolve(entries.get(at)) instanceof COSInteger cid ? cid.intValue() : -1;
      if (first >= 0 && second instanceof COSArray widths) {
        keepRuns(first, Cos.items(widths), cids, kept);
        at += 2;
      } else if (first >= 0 && second instanceof COSInteger last && at + 2 < entries.size()) {
        int next = cids.nextSetBit(first);
        kept.addAll(next >= 0 && next <= last.intValue() ? entries.subList(at, at + 3) : List.of());
        at += 3;
      } else {
        return;
      }
    }
    Cos.setArray(face, COSName.W, kept);
  }

  private static void keepRuns(int first, List<COSBase> widths, BitSet cids, List<COSBase> kept) {
    for (int start = cids.nextSetBit(first); start >= 0 && start - first < widths.size(); ) {
      int end = Math.min(cids.nextClearBit(start), first + widths.size());
      kept.add(COSInteger.get(start));
      kept.add(Cos.array(widths.subList(start - first, end - first)));
      start = cids.nextSetBit(end);
    }
  }
}
