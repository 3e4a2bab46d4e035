package io.pdfworks.engine.blank;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.TrueTypeProgram;
import io.pdfworks.engine.font.UnreadableFontException;
import io.pdfworks.engine.read.Filters;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Word processors put a space or two on an empty page. This knows them by their codes or glyphs.
 */
final class Spaces {
  private record Shown(COSDictionary font, String codes) {}

  private final Map<Shown, Boolean> known = new HashMap<>();

  boolean areAll(@Nullable COSDictionary font, byte[] codes) {
    if (font == null || codes.length == 0) {
      return codes.length == 0;
    }
    FontUse use = new FontUse(font);
    use.add(codes);
    // No font has more than a few kinds of space.
    return use.codes().cardinality() <= 2
        && known.computeIfAbsent(new Shown(font, use.codes().toString()), _ -> areBlank(use));
  }

  private static boolean areBlank(FontUse use) {
    if (use.descriptor().getDictionaryObject(COSName.FONT_FILE2) instanceof COSStream stream) {
      Bytes data = Filters.tryDecode(stream);
      try {
        TrueTypeProgram program = new TrueTypeProgram(data == null ? new byte[0] : data.toArray());
        BitSet glyphs = program.glyphsFor(use);
        return glyphs != null && program.areBlank(glyphs);
      } catch (UnreadableFontException e) {
        return false;
      }
    }
    return use.showsOnlyStandardSpaces();
  }
}
