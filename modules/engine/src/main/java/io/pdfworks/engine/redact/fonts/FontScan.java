package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.reading.CMap;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;

/**
 * The verifier's side of {@link FontPruner}: looks in the written file, at the typefaces that lost
 * text, for any letter that is in a ToUnicode, a program or a Type 3 font although no content shows
 * it.
 *
 * @param leftWhole how many embedded programs of those typefaces cannot be cut, because a field
 *     types with them or they cannot be read
 */
public record FontScan(List<Survivor> survivors, int leftWhole) {
  /**
   * @param removed as the pruner had it. Only the fonts' names count, so its objects may be another
   *     file's.
   */
  public static FontScan of(
      Snapshot written,
      Usage usage,
      Map<COSDictionary, Set<Letter>> removed,
      Fonts fonts,
      Progress progress) {
    Losers losers = new Losers(Showing.allIn(written, usage, fonts), removed);
    int surviving = 0;
    for (Showing showing : losers.closed()) {
      progress.checkpoint();
      if (statesMore(showing, fonts) || !new SimpleTables(showing).unshownProcedures().isEmpty()) {
        surviving++;
      }
    }
    Set<COSStream> whole = losers.programs();
    for (Map.Entry<COSStream, List<Showing>> shared :
        losers.<COSStream>sharing(FontUse::program).entrySet()) {
      progress.checkpoint();
      ProgramCut cut = ProgramCut.of(shared.getKey(), shared.getValue());
      if (cut != null) {
        whole.remove(shared.getKey());
        surviving += cut.dropped() > 0 ? 1 : 0;
      }
    }
    return new FontScan(Collections.nCopies(surviving, new Survivor(Place.FONTS, 0)), whole.size());
  }

  private static boolean statesMore(Showing showing, Fonts fonts) {
    CMap stated = fonts.toUnicodeOf(showing.dictionary());
    IntStream codes = showing.lettersAndSpace().stream().mapToInt(Letter::code).distinct();
    return stated.textCount() > codes.filter(code -> stated.textOf(code) != null).count();
  }
}
