package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * The character codes that are shown in one font dictionary.
 *
 * @param codes bytes for a simple font, and pairs of them for a composite one
 * @param uncut the strings themselves, where only a CMap can cut them into codes
 */
public record FontUse(COSDictionary font, BitSet codes, List<byte[]> uncut) {
  /** Where a descriptor holds its program. Files often use the key of another kind. */
  public static final List<COSName> PROGRAM_KEYS =
      List.of(COSName.FONT_FILE, COSName.FONT_FILE2, COSName.FONT_FILE3);

  public FontUse(COSDictionary font) {
    this(font, new BitSet(), new ArrayList<>());
  }

  public static boolean isDescendant(COSDictionary font) {
    return Cos.is(font, COSName.SUBTYPE, COSName.CID_FONT_TYPE2)
        || Cos.is(font, COSName.SUBTYPE, COSName.CID_FONT_TYPE0);
  }

  public void add(byte[] shown) {
    int step = isComposite() ? 2 : 1;
    if (step == 2 && !showsCids()) {
      uncut.add(shown);
      return;
    }
    for (int at = 0; at < shown.length; at += step) {
      int second = step == 2 && at + 1 < shown.length ? shown[at + 1] & 0xff : 0;
      codes.set(step == 2 ? ((shown[at] & 0xff) << 8) | second : shown[at] & 0xff);
    }
  }

  /** Strings that between them hold every code that is shown, and no other. */
  public List<byte[]> strings() {
    Bytes listed = new Bytes(256);
    boolean inPairs = isComposite();
    codes.stream()
        .forEach(code -> {
          if (inPairs) {
            listed.write(code >> 8);
          }
          listed.write(code);
        });
    return uncut.isEmpty() ? List.of(listed.toArray()) : uncut;
  }

  public boolean isComposite() {
    return font.containsKey(COSName.DESCENDANT_FONTS);
  }

  /** Whether the codes are CIDs. Under any other CMap they are not even cut in the right places. */
  public boolean showsCids() {
    return isComposite()
        && (Cos.is(font, COSName.ENCODING, COSName.IDENTITY_H)
            || Cos.is(font, COSName.ENCODING, COSName.IDENTITY_V));
  }

  /** Judged by the names that a simple font's encoding gives its codes. */
  public boolean showsOnlyStandardSpaces() {
    SimpleEncoding encoding = new SimpleEncoding(font);
    return !isComposite()
        && codes.stream().allMatch(code -> encoding.names(code).stream().allMatch("space"::equals));
  }

  /** The dictionary with the widths and the descriptor: the font itself, unless it is composite. */
  public COSDictionary face() {
    return Cos.dictionaries(font, COSName.DESCENDANT_FONTS).stream().findFirst().orElse(font);
  }

  public COSDictionary descriptor() {
    return Cos.child(face(), COSName.FONT_DESC);
  }

  public @Nullable COSStream program() {
    COSDictionary descriptor = descriptor();
    return PROGRAM_KEYS.stream()
        .map(descriptor::getCOSStream)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
