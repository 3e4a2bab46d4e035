package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.font.CidTables;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.ToUnicode;
import io.pdfworks.engine.font.reading.CMap;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.ResourceUse;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Snapshot;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Leaves in each font that lost text only the letters that content still shows. Taking out just the
 * removed ones would not do: in a font that had all letters, the gaps would spell them.
 */
public final class FontPruner {
  private FontPruner() {}

  /**
   * @param usage of the file as it is now, without the removed text
   * @return how many of the removed letters no text in their font shows any more
   */
  public static int prune(
      Snapshot file,
      Usage usage,
      Map<COSDictionary, Set<Letter>> removed,
      Fonts fonts,
      Progress progress) {
    if (removed.isEmpty()) {
      return 0;
    }
    List<Showing> all = Showing.allIn(file, usage, fonts);
    Losers losers = new Losers(all, removed);
    int dropped = countUnshown(all, removed);
    // Letters are read from the tables that are about to change, and some from the programs.
    losers.closed().forEach(Showing::lettersAndSpace);
    losers
        .<COSStream>sharing(FontUse::program)
        .forEach((program, users) -> {
          progress.checkpoint();
          ProgramCut cut = ProgramCut.of(program, users);
          if (cut != null) {
            cut.putInto(file, users);
          }
        });
    losers
        .<COSDictionary>sharing(use -> use.isComposite() ? use.face() : null)
        .forEach((face, users) -> trimCidTables(file, face, users));
    for (Showing showing : losers.closed()) {
      progress.checkpoint();
      trimToUnicode(file, showing, fonts);
      if (!showing.use.isComposite()) {
        new SimpleTables(showing).trim();
      }
    }
    if (losers.closed().stream().anyMatch(FontPruner::drawsWithResources)) {
      Usage.of(file, progress).dropUnusedResources();
    }
    return dropped;
  }

  private static int countUnshown(List<Showing> all, Map<COSDictionary, Set<Letter>> removed) {
    int count = removed.values().stream().mapToInt(Set::size).sum();
    for (Showing showing : all) {
      Set<Letter> lost = removed.get(showing.dictionary());
      if (lost != null) {
        count -=
            showing.isOpen
                ? lost.size()
                : (int) showing.lettersAndSpace().stream().filter(lost::contains).count();
      }
    }
    return count;
  }

  private static void trimCidTables(Snapshot file, COSDictionary face, List<Showing> users) {
    BitSet drawn = new BitSet();
    BitSet measured = new BitSet();
    for (Showing user : users) {
      drawn.or(user.cids(user.letters()));
      measured.or(user.cids(user.lettersAndSpace()));
    }
    CidTables.trimGlyphMap(file, face, drawn);
    CidTables.trimMetricsExactly(face, measured);
  }

  /** The font gets a stream of its own, since another may share the old one. */
  private static void trimToUnicode(Snapshot file, Showing showing, Fonts fonts) {
    if (showing.dictionary().getCOSStream(COSName.TO_UNICODE) != null) {
      CMap old = fonts.toUnicodeOf(showing.dictionary());
      ToUnicode trimmed = showing.font().emptyToUnicode();
      for (Letter letter : showing.lettersAndSpace()) {
        String stated = old.textOf(letter.code());
        if (stated != null) {
          trimmed.add(letter.code(), letter.length(), stated);
        }
      }
      showing
          .dictionary()
          .setItem(
              COSName.TO_UNICODE,
              file.add(COSName.TO_UNICODE, Deflate.QUICK.stream(trimmed.toBytes())));
    }
  }

  /** The glyphs of a Type 3 font may each be an image or a form. */
  private static boolean drawsWithResources(Showing showing) {
    COSDictionary resources = showing.dictionary().getCOSDictionary(COSName.RESOURCES);
    return showing.dictionary().containsKey(COSName.CHAR_PROCS)
        && (resources == null || ResourceUse.CATEGORIES.stream().anyMatch(resources::containsKey));
  }
}
