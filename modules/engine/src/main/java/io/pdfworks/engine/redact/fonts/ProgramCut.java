package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.CompactFont;
import io.pdfworks.engine.font.CompactProgram;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.UnreadableFontException;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.BitSet;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * An embedded program with only the glyphs that its fonts show.
 *
 * @param key under which a descriptor holds a program of its kind
 * @param tag its new subset tag. Some producers make theirs a hash of the letters in the font.
 * @param dropped how many glyphs the program had beyond those
 * @param names of its glyphs, for a descriptor's /CharSet
 * @param cids for a descriptor's /CIDSet
 */
record ProgramCut(
    Bytes data, COSName key, String tag, long dropped, List<String> names, BitSet cids) {
  /** Null where the program cannot be read, or it is not certain which glyphs viewers pick. */
  static @Nullable ProgramCut of(COSStream program, List<Showing> users) {
    Bytes decoded = Filters.tryDecode(program);
    byte[] data = decoded == null ? new byte[0] : decoded.toArray();
    try {
      if (Sfnt.isOne(data)) {
        return TrueTypeCut.of(data, users);
      }
      return CompactCut.of(CompactProgram.isOne(data) ? data : CompactFont.ofType1(data), users);
    } catch (UnreadableFontException e) {
      return null;
    }
  }

  void putInto(Snapshot file, List<Showing> users) {
    NewStream stream = Deflate.QUICK.stream(data);
    if (key.equals(COSName.FONT_FILE2)) {
      stream.setInt(COSName.LENGTH1, data.size());
    } else {
      stream.setName(COSName.SUBTYPE, users.get(0).use.isComposite() ? "CIDFontType0C" : "Type1C");
    }
    Node program = file.add(key, stream);
    for (Showing user : users) {
      COSDictionary descriptor = user.use.descriptor();
      FontUse.PROGRAM_KEYS.forEach(descriptor::removeItem);
      descriptor.setItem(key, program);
      boolean isKnown = user.font().hasStandardName();
      SubsetTag.rename(
          user.use,
          name -> isKnown && !SubsetTag.isIn(name) ? name : tag + SubsetTag.strippedFrom(name));
      // PDF/A-1 asks for these lists, so they are rewritten rather than dropped.
      if (descriptor.containsKey(COSName.CHAR_SET)) {
        descriptor.setItem(
            COSName.CHAR_SET,
            names.isEmpty() ? null : Text.keyToString("/" + String.join("/", names)));
      }
      if (descriptor.containsKey(COSName.CID_SET)) {
        descriptor.setItem(
            COSName.CID_SET, file.add(COSName.CID_SET, Deflate.QUICK.stream(cidSet())));
      }
    }
  }

  private Bytes cidSet() {
    byte[] bits = new byte[(cids.length() + 7) / 8];
    cids.stream().forEach(cid -> bits[cid / 8] |= (byte) (0x80 >> (cid % 8)));
    return new Bytes(bits);
  }
}
