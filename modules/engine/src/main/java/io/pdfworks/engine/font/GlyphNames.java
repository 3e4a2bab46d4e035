package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.u16;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.ttf.WGL4Names;
import org.jspecify.annotations.Nullable;

/**
 * A TrueType font's {@code post} table. Viewers fall back on its names, to draw and to copy text.
 */
final class GlyphNames {
  private static final int HEADER_BYTES = 32;
  private static final int STANDARD_NAMES = WGL4Names.NUMBER_OF_MAC_GLYPHS;

  private final byte[] header;
  private final List<String> names = new ArrayList<>();
  private final Map<String, List<Integer>> glyphs = new HashMap<>();

  /** The table is null where the font has none. */
  GlyphNames(byte @Nullable [] table) {
    header = table == null ? new byte[HEADER_BYTES] : Arrays.copyOf(table, HEADER_BYTES);
    if (u16(header, 0) == 1) {
      names.addAll(List.of(WGL4Names.getAllNames()));
    } else if (table != null && table.length > HEADER_BYTES && u16(header, 0) == 2) {
      read(table);
    }
    for (int glyph = 0; glyph < names.size(); glyph++) {
      glyphs.computeIfAbsent(names.get(glyph), _ -> new ArrayList<>()).add(glyph);
    }
  }

  List<Integer> glyphsFor(String name) {
    return name.equals(".notdef") ? List.of() : glyphs.getOrDefault(name, List.of());
  }

  @Nullable String nameOf(int glyph) {
    return glyph < names.size() ? names.get(glyph) : null;
  }

  byte[] tableFor(BitSet named) {
    Bytes out = new Bytes(header.clone());
    boolean hasNames = !names.isEmpty() && !named.isEmpty();
    BigEndian.set16(out.array(), 0, hasNames ? 2 : 3);
    BigEndian.set16(out.array(), 2, 0);
    if (hasNames) {
      Bytes spelt = new Bytes(256);
      int next = STANDARD_NAMES;
      BigEndian.write16(out, named.length());
      for (int glyph = 0; glyph < named.length(); glyph++) {
        String name = named.get(glyph) && glyph < names.size() ? names.get(glyph) : ".notdef";
        Integer standard = WGL4Names.getGlyphIndex(name);
        BigEndian.write16(out, standard == null ? next++ : standard);
        if (standard == null) {
          spelt.write(name.length());
          spelt.writeAscii(name);
        }
      }
      out.write(spelt.toArray());
    }
    return out.toArray();
  }

  private void read(byte[] table) {
    int count = u16(table, HEADER_BYTES);
    List<String> known = new ArrayList<>(List.of(WGL4Names.getAllNames()));
    for (int at = HEADER_BYTES + 2 + 2 * count; at < table.length; at += 1 + (table[at] & 0xff)) {
      known.add(
          new String(table, at + 1, Math.min(table[at] & 0xff, table.length - at - 1), ISO_8859_1));
    }
    for (int glyph = 0; glyph < count; glyph++) {
      int index = u16(table, HEADER_BYTES + 2 + 2 * glyph);
      names.add(known.get(index < known.size() ? index : 0));
    }
  }
}
