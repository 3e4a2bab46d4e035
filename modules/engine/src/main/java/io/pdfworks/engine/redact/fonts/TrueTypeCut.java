package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.TrueTypeProgram;
import java.util.BitSet;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Cuts a TrueType program. Its glyphs keep their numbers, and the others are left blank. */
final class TrueTypeCut {
  private TrueTypeCut() {}

  static @Nullable ProgramCut of(byte[] data, List<Showing> users) {
    TrueTypeProgram program = new TrueTypeProgram(data);
    BitSet glyphs = new BitSet();
    BitSet cids = new BitSet();
    boolean mapsCharacters = false;
    for (Showing user : users) {
      BitSet shown = user.cids(user.letters());
      BitSet more =
          user.use.isComposite()
              ? program.glyphsForCids(user.use.face(), shown)
              : program.glyphsForCodes(user.use, user.font()::charactersNamed);
      if (more == null) {
        return null;
      }
      glyphs.or(more);
      cids.or(shown);
      mapsCharacters |=
          !user.use.showsCids()
              || user.letters().stream().anyMatch(letter -> !user.font().states(letter));
    }
    // The blanks below the last glyph are part of the program too.
    cids.set(0, Math.max(1, cids.length()));
    String name = Showing.typefaceOf(users.get(0).dictionary());
    return new ProgramCut(
        new Bytes(program.reduced(glyphs, mapsCharacters, false, name)),
        COSName.FONT_FILE2,
        SubsetTag.of(glyphs),
        program.countBeyond(glyphs),
        List.of(),
        cids);
  }
}
