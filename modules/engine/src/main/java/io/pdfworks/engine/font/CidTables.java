package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Cuts a composite font's tables of glyph numbers and widths down to the characters in use. */
public final class CidTables {
  /** Chromium tells words apart by the width of a space, even one that is never shown. */
  public static final List<Integer> USUAL_SPACES = List.of(1, 3, 32);

  private CidTables() {}

  public static void trimGlyphMap(Snapshot file, COSDictionary face, BitSet cids) {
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

  /** To the fewest bytes: a range of one width stays whole if any of it is in use. */
  public static void trimWidths(COSDictionary face, BitSet cids) {
    trim(face, COSName.W, cids, false);
  }

  /** So that no other CID is named, for either way of writing. */
  public static void trimMetricsExactly(COSDictionary face, BitSet cids) {
    trim(face, COSName.W, cids, true);
    trim(face, COSName.W2, cids, true);
  }

  /** The entries keep their order, since viewers disagree on which of two for one CID counts. */
  private static void trim(COSDictionary face, COSName key, BitSet cids, boolean splitsRanges) {
    int each = key.equals(COSName.W2) ? 3 : 1;
    List<COSBase> entries = Cos.items(face.getItem(key));
    List<COSBase> kept = new ArrayList<>();
    for (int at = 0; at < entries.size(); ) {
      COSBase second = at + 1 < entries.size() ? Cos.resolve(entries.get(at + 1)) : null;
      int first = Cos.resolve(entries.get(at)) instanceof COSInteger cid ? cid.intValue() : -1;
      if (first >= 0 && second instanceof COSArray array) {
        List<COSBase> listed = Cos.items(array);
        for (int[] run : runs(cids, first, (long) first + listed.size() / each - 1)) {
          kept.add(COSInteger.get(run[0]));
          kept.add(Cos.array(listed.subList(each * (run[0] - first), each * (run[1] + 1 - first))));
        }
        at += 2;
      } else if (first >= 0
          && second instanceof COSInteger last
          && at + 1 + each < entries.size()) {
        List<int[]> runs = runs(cids, first, last.intValue());
        for (int[] run :
            splitsRanges || runs.isEmpty() ? runs : List.of(new int[] {first, last.intValue()})) {
          kept.addAll(List.of(COSInteger.get(run[0]), COSInteger.get(run[1])));
          kept.addAll(entries.subList(at + 2, at + 2 + each));
        }
        at += 2 + each;
      } else {
        return;
      }
    }
    Cos.setArray(face, key, kept);
  }

  /** The first and the last of each stretch of CIDs in use between the two. */
  private static List<int[]> runs(BitSet cids, int first, long last) {
    List<int[]> runs = new ArrayList<>();
    for (int start = cids.nextSetBit(first); start >= 0 && start <= last; ) {
      int end = (int) Math.min(cids.nextClearBit(start), last + 1);
      runs.add(new int[] {start, end - 1});
      start = cids.nextSetBit(end);
    }
    return runs;
  }
}
