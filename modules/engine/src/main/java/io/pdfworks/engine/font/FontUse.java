package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Cos;
import java.util.BitSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * The character codes that are shown in one font dictionary.
 *
 * @param codes bytes for a simple font, and pairs of them for a composite one
 */
public record FontUse(COSDictionary font, BitSet codes) {
  public FontUse(COSDictionary font) {
    this(font, new BitSet());
  }

  public void add(byte[] shown) {
    int step = isComposite() ? 2 : 1;
    for (int at = 0; at < shown.length; at += step) {
      int second = step == 2 && at + 1 < shown.length ? shown[at + 1] & 0xff : 0;
      codes.set(step == 2 ? ((shown[at] & 0xff) << 8) | second : shown[at] & 0xff);
    }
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
}
