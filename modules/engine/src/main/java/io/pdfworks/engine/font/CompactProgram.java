package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.u16;
import static io.pdfworks.engine.font.BigEndian.u8;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.fontbox.cff.CFFExpertEncoding;
import org.apache.fontbox.cff.CFFStandardEncoding;
import org.apache.fontbox.cff.CFFStandardString;
import org.jspecify.annotations.Nullable;

/** A font in the Compact Font Format, as a PDF embeds it: its glyphs' names and its encoding. */
public final class CompactProgram {
  static final int CHARSET = 15;
  static final int ENCODING = 16;
  static final int OUTLINES = 17;
  private static final int REGISTRY = CffDictionary.ESCAPED + 30;
  private static final int LONGEST_BLANK = 6;
  private static final int END_OF_GLYPH = 14;
  private static final int LAST_PREDEFINED_CHARSET = 2;

  final byte[] data;
  final CffEntries top;
  final CffIndex strings;
  final CffIndex outlines;
  private final CffIndex fontNames;

  /** For each glyph, its CID or the number of its name. */
  private final int[] charset;

  private final Map<String, Integer> byName = new HashMap<>();
  private final Map<Integer, Integer> byCid = new HashMap<>();

  public CompactProgram(byte[] data) {
    this.data = data;
    fontNames = new CffIndex(data, u8(data, 2));
    top = new CffEntries(fontNames.next().item(0));
    strings = fontNames.next().next();
    outlines = new CffIndex(data, top.number(OUTLINES, 0));
    if (!top.has(OUTLINES) || outlines.count() == 0) {
      throw new UnreadableFontException("it has no glyphs");
    }
    charset = readCharset(outlines.count());
    for (int glyph = 0; glyph < charset.length; glyph++) {
      if (hasCids()) {
        byCid.putIfAbsent(charset[glyph], glyph);
      } else {
        byName.putIfAbsent(string(charset[glyph]), glyph);
      }
    }
  }

  public static boolean isOne(byte[] data) {
    return data.length > 4 && data[0] == 1 && data[2] >= 4;
  }

  public String name() {
    return new String(fontNames.item(0), ISO_8859_1);
  }

  public boolean hasCids() {
    return top.has(REGISTRY);
  }

  /** Its CID, or the number of its name. */
  public int idOf(int glyph) {
    return charset[glyph];
  }

  /** 0 if there is none. */
  public int glyphNamed(String name) {
    return byName.getOrDefault(name, 0);
  }

  /** In a font whose glyphs have names, a CID is taken as a glyph's number. */
  public int glyphOfCid(int cid) {
    return hasCids() ? byCid.getOrDefault(cid, 0) : cid;
  }

  /** Null in a font whose glyphs have CIDs. */
  public @Nullable String nameOf(int glyph) {
    return hasCids() || glyph >= charset.length ? null : string(charset[glyph]);
  }

  /** Some subsetters keep every glyph's name, and leave the unused ones a width and an end. */
  public boolean draws(int glyph) {
    if (glyph <= 0 || glyph >= outlines.count()) {
      return false;
    }
    byte[] outline = outlines.item(glyph);
    return outline.length > LONGEST_BLANK
        || (outline.length > 0 && outline[outline.length - 1] != END_OF_GLYPH);
  }

  /** Glyph names by code. */
  public Map<Integer, String> encoding() {
    int at = top.number(ENCODING, 0);
    if (hasCids()) {
      return Map.of();
    }
    if (at == 0 || at == 1) {
      return (at == 0 ? CFFStandardEncoding.getInstance() : CFFExpertEncoding.getInstance())
          .getCodeToNameMap();
    }
    Map<Integer, String> names = new HashMap<>();
    int format = u8(data, at++);
    int glyph = 1;
    for (int entries = u8(data, at++); entries > 0; entries--) {
      int first = u8(data, at++);
      int last = first + ((format & 1) == 0 ? 0 : u8(data, at++));
      for (int code = first; code <= last && glyph < charset.length; code++) {
        names.put(code, string(charset[glyph++]));
      }
    }
    for (int more = format < CffEncoding.HAS_SUPPLEMENT ? 0 : u8(data, at++);
        more > 0;
        more--, at += 3) {
      names.put(u8(data, at), string(u16(data, at + 1)));
    }
    return names;
  }

  int count() {
    return charset.length;
  }

  boolean hasOwnEncoding() {
    return !hasCids() && top.number(ENCODING, 0) > 1;
  }

  private String string(int id) {
    int own = id - CompactFont.STANDARD_STRINGS;
    if (own < 0) {
      return CFFStandardString.getName(id);
    }
    try {
      return new String(strings.item(own), ISO_8859_1);
    } catch (UnreadableFontException e) {
      return ".notdef";
    }
  }

  private int[] readCharset(int glyphs) {
    int[] ids = new int[glyphs];
    int at = top.number(CHARSET, 0);
    if (at <= LAST_PREDEFINED_CHARSET) {
      // The two expert sets are left without names: their fonts have the expert encoding.
      return at == 0 || hasCids() ? IntStream.range(0, glyphs).toArray() : ids;
    }
    int countBytes = u8(data, at++);
    for (int glyph = 1; glyph < glyphs; at += 2 + countBytes) {
      int more =
          switch (countBytes) {
            case 0 -> 0;
            case 1 -> u8(data, at + 2);
            default -> u16(data, at + 2);
          };
      for (int step = 0; step <= more && glyph < glyphs; step++) {
        ids[glyph++] = u16(data, at) + step;
      }
    }
    return ids;
  }
}
