package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Text;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The six letters and the plus sign that tell an editor not to expect other glyphs in a font. */
public final class SubsetTag {
  private static final int LETTERS = 6;

  private SubsetTag() {}

  public static boolean isIn(String name) {
    return name.indexOf('+') == LETTERS;
  }

  public static String strippedFrom(String name) {
    return isIn(name) ? name.substring(LETTERS + 1) : name;
  }

  /** With its plus sign. */
  public static String of(BitSet glyphs) {
    int hash = glyphs.stream().reduce(7, (sum, glyph) -> 31 * sum + glyph) >>> 1;
    StringBuilder tag = new StringBuilder();
    for (int letter = 0; letter < LETTERS; letter++, hash /= 26) {
      tag.append((char) ('A' + hash % 26));
    }
    return tag + "+";
  }

  /** In every place where the font's dictionaries name it. */
  public static void rename(FontUse use, UnaryOperator<String> change) {
    for (COSDictionary owner : List.of(use.font(), use.face(), use.descriptor())) {
      for (COSName key : List.of(COSName.BASE_FONT, COSName.FONT_NAME)) {
        String name = Text.keyOf(owner.getItem(key));
        if (name != null && !change.apply(name).equals(name)) {
          owner.setItem(key, Text.keyToName(change.apply(name)));
        }
      }
    }
  }
}
