package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.CompactProgram;
import io.pdfworks.engine.font.CompactSubset;
import io.pdfworks.engine.font.Differences;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.reading.Letter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Cuts a program in the Compact Font Format. */
final class CompactCut {
  private CompactCut() {}

  static @Nullable ProgramCut of(byte[] data, List<Showing> users) {
    CompactProgram program = new CompactProgram(data);
    boolean byCid = users.get(0).use.isComposite();
    BitSet glyphs = new BitSet();
    for (Showing user : users) {
      if (user.use.isComposite() != byCid
          || !(byCid ? addByCid(program, user, glyphs) : addByName(program, user, glyphs))) {
        return null;
      }
    }
    CompactSubset subset = new CompactSubset(program, glyphs);
    BitSet ids = new BitSet();
    List<String> names = new ArrayList<>();
    subset.kept().stream()
        .forEach(glyph -> {
          ids.set(program.idOf(glyph));
          String name = glyph == 0 ? null : program.nameOf(glyph);
          if (name != null) {
            names.add(name);
          }
        });
    boolean byNumber = byCid && !program.hasCids();
    String tag = SubsetTag.of(byNumber ? subset.kept() : ids);
    return new ProgramCut(
        new Bytes(subset.write(tag + SubsetTag.strippedFrom(program.name()), !byNumber)),
        COSName.FONT_FILE3,
        tag,
        subset.dropped(),
        names,
        byNumber ? subset.kept() : ids);
  }

  /** False where viewers may pick other glyphs: only some of them heed a map for such a program. */
  private static boolean addByCid(CompactProgram program, Showing user, BitSet glyphs) {
    user.cids(user.letters()).stream().map(program::glyphOfCid).forEach(glyphs::set);
    COSDictionary face = user.use.face();
    return Cos.is(face, COSName.SUBTYPE, COSName.CID_FONT_TYPE0)
        && face.getCOSStream(COSName.CID_TO_GID_MAP) == null;
  }

  /**
   * False where a letter's name is not in the program, since each viewer then looks for another.
   */
  private static boolean addByName(CompactProgram program, Showing user, BitSet glyphs) {
    Map<Integer, String> builtIn = program.encoding();
    Map<Integer, String> differences = Differences.of(user.dictionary());
    for (Letter letter : user.letters()) {
      String name = user.font().glyphName(letter);
      int named = name == null ? 0 : program.glyphNamed(name);
      if (named == 0 && name != null && !" ".equals(letter.text())) {
        return false;
      }
      glyphs.set(named);
      if (!differences.containsKey(letter.code())) {
        glyphs.set(program.glyphNamed(builtIn.getOrDefault(letter.code(), "")));
      }
    }
    return !program.hasCids();
  }
}
