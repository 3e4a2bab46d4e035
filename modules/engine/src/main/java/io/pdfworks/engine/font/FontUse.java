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

/** The character codes that are shown in one font dictionary. */
public final class FontUse {
  /** Where a descriptor holds its program. Files often use the key of another kind. */
  public static final List<COSName> PROGRAM_KEYS =
      List.of(COSName.FONT_FILE, COSName.FONT_FILE2, COSName.FONT_FILE3);

  private final COSDictionary font;
  private final boolean isComposite;
  private final boolean showsCids;
  private final BitSet codes = new BitSet();

  /** The strings themselves, where only a CMap can cut them into codes. */
  private final List<byte[]> uncut = new ArrayList<>();

  public FontUse(COSDictionary font) {
    this.font = font;
    isComposite = font.containsKey(COSName.DESCENDANT_FONTS);
    showsCids =
        isComposite
            && (Cos.is(font, COSName.ENCODING, COSName.IDENTITY_H)
                || Cos.is(font, COSName.ENCODING, COSName.IDENTITY_V));
  }

  public static boolean isDescendant(COSDictionary font) {
    return Cos.is(font, COSName.SUBTYPE, COSName.CID_FONT_TYPE2)
        || Cos.is(font, COSName.SUBTYPE, COSName.CID_FONT_TYPE0);
  }

  public COSDictionary font() {
    return font;
  }

  /** Bytes for a simple font, and pairs of them for one that {@link #showsCids}. */
  public BitSet codes() {
    return codes;
  }

  public void add(byte[] shown) {
    if (!isComposite) {
      for (byte code : shown) {
        codes.set(code & 0xff);
      }
    } else if (showsCids) {
      for (int at = 0; at < shown.length; at += 2) {
        codes.set(((shown[at] & 0xff) << 8) | (at + 1 < shown.length ? shown[at + 1] & 0xff : 0));
      }
    } else {
      uncut.add(shown);
    }
  }

  /** Strings that between them hold every code that is shown, and no other. */
  public List<byte[]> strings() {
    Bytes listed = new Bytes(256);

    codes.stream()
        .forEach(code -> {
          if (isComposite) {
            listed.write(code >> 8);
          }
          listed.write(code);
        });
    return uncut.isEmpty() ? List.of(listed.toArray()) : uncut;
  }

  public boolean isComposite() {
    return isComposite;
  }

  /** Whether the codes are CIDs. Under any other CMap they are not even cut in the right places. */
  public boolean showsCids() {
    return showsCids;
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
