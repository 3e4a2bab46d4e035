package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.read.Filters;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A composite font's /CIDToGIDMap. Without one, a CID is its glyph's number. */
public final class GlyphNumbers {
  private final @Nullable Bytes map;

  public GlyphNumbers(COSDictionary face) {
    map =
        face.getDictionaryObject(COSName.CID_TO_GID_MAP) instanceof COSStream stream
            ? Filters.tryDecode(stream)
            : null;
  }

  /**
   * Some viewers draw nothing for a CID past the map's end, and others the glyph of that number.
   */
  public int of(int cid) {
    return map != null && cid >= 0 && cid < map.size() / 2
        ? BigEndian.u16(map.array(), 2 * cid)
        : cid;
  }
}
