package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.u16;
import static io.pdfworks.engine.font.BigEndian.u8;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * The hints and local pieces of a compact font. One whose glyphs have names has a single set of
 * them. One with CIDs has a set for each of its parts, and a table of which glyph is in which.
 */
final class CffParts {
  static final int PRIVATE = 18;
  static final int PARTS = CffDictionary.ESCAPED + 36;
  static final int PART_OF_GLYPH = CffDictionary.ESCAPED + 37;
  private static final int SUBROUTINES = 19;
  private static final int MOST_PARTS = 256;

  private record Part(CffEntries owner, CffEntries hints, CffSubroutines pieces) {}

  private final List<Part> parts = new ArrayList<>();
  private final byte[] partOfGlyph;

  CffParts(byte[] data, CffEntries top, int glyphs) {
    partOfGlyph = new byte[glyphs];
    if (top.has(PARTS)) {
      CffIndex owners = new CffIndex(data, top.number(PARTS, 0));
      for (int index = 0; index < Math.min(owners.count(), MOST_PARTS); index++) {
        parts.add(read(data, new CffEntries(owners.item(index))));
      }
    } else {
      parts.add(read(data, top));
    }
    if (top.has(PART_OF_GLYPH)) {
      readChoices(data, top.number(PART_OF_GLYPH, 0));
    }
  }

  int partOf(int glyph) {
    int part = partOfGlyph[glyph] & 0xff;
    if (part >= parts.size()) {
      throw new UnreadableFontException("a glyph belongs to no part");
    }
    return part;
  }

  CffSubroutines piecesOf(int glyph) {
    return parts.get(partOf(glyph)).pieces;
  }

  /**
   * Writes every set, and tells the top dictionary where they lie.
   *
   * @param offset where in the font the output starts
   */
  void write(Bytes out, int offset, CffDictionary top, boolean hasCids) {
    List<byte[]> owners = new ArrayList<>();
    for (Part part : parts) {
      CffDictionary hints = part.hints.without(List.of(SUBROUTINES));
      if (!part.pieces.isEmpty()) {
        // They follow this entry, which takes six bytes.
        hints.putOffsets(SUBROUTINES, hints.toArray().length + 6);
      }
      CffDictionary owner = hasCids ? part.owner.without(List.of(PRIVATE)) : top;
      owners.add(owner.putOffsets(PRIVATE, hints.toArray().length, offset + out.size()).toArray());
      out.write(hints.toArray());
      out.write(part.pieces.write());
    }
    if (hasCids) {
      top.putOffsets(PARTS, offset + out.size());
      out.write(CffIndex.write(owners));
    }
  }

  private static Part read(byte[] data, CffEntries owner) {
    int start = owner.number(PRIVATE, 1);
    CffEntries hints =
        new CffEntries(BigEndian.slice(data, start, start + owner.number(PRIVATE, 0)));
    int pieces = hints.number(SUBROUTINES, 0);
    return new Part(
        owner, hints, new CffSubroutines(pieces == 0 ? null : new CffIndex(data, start + pieces)));
  }

  private void readChoices(byte[] data, int start) {
    boolean listsEach = u8(data, start) == 0;
    for (int glyph = 0, range = start + 3; glyph < partOfGlyph.length; glyph++) {
      while (!listsEach && glyph >= u16(data, range + 3)) {
        range += 3;
      }
      partOfGlyph[glyph] = (byte) u8(data, listsEach ? start + 1 + glyph : range + 2);
    }
  }
}
