package io.pdfworks.engine.optimize;

import io.pdfworks.engine.font.CidTables;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.write.Snapshot;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSDictionary;

/** Trims the tables of each composite font whose every use is known. */
final class CidTrimming {

  private CidTrimming() {}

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
      CidTables.trimGlyphMap(file, face, cids);
      BitSet withSpaces = (BitSet) cids.clone();
      CidTables.USUAL_SPACES.forEach(withSpaces::set);
      CidTables.trimWidths(face, withSpaces);
    });
  }
}
