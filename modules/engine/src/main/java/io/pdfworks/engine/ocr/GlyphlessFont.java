package io.pdfworks.engine.ocr;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.ToUnicode;
import io.pdfworks.engine.write.Deflate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** The font of one file's text layers. Each character of any script gets a code as it comes. */
final class GlyphlessFont {
  private static final String NAME = "PDFWorksGlyphless";
  private static final int LAST_CODE = 0xffff;
  private static final int SYMBOLIC = 4;

  private final Map<Integer, Integer> codes = new LinkedHashMap<>();

  /** As a string of a content stream. */
  String spell(List<Integer> characters) {
    StringBuilder hex = new StringBuilder("<");
    for (int character : characters) {
      if (codes.size() < LAST_CODE) {
        codes.putIfAbsent(character, codes.size() + 1);
      }
      ToUnicode.appendHex(hex, codes.getOrDefault(character, 0), 2);
    }
    return hex.append('>').toString();
  }

  /** Call this once all text is spelt. */
  COSObject toObject() {
    ToUnicode meanings = new ToUnicode().addSpace(2, 0, LAST_CODE);
    codes.forEach((character, code) ->
        meanings.add(code, 2, new StringBuilder().appendCodePoint(character).toString()));
    COSDictionary font = named(COSName.TYPE0);
    font.setItem(COSName.ENCODING, COSName.IDENTITY_H);
    font.setItem(COSName.TO_UNICODE, Deflate.GOOD.stream(meanings.toBytes()).toObject());
    font.setItem(COSName.DESCENDANT_FONTS, Cos.array(List.of(new COSObject(descendant()))));
    return new COSObject(font);
  }

  private COSDictionary descendant() {
    byte[] glyphs = new byte[2 * (codes.size() + 1)];
    codes.values().forEach(code -> glyphs[2 * code + 1] = 1);
    COSDictionary font = named(COSName.CID_FONT_TYPE2);
    font.setItem(COSName.CID_TO_GID_MAP, Deflate.GOOD.stream(new Bytes(glyphs)).toObject());
    font.setInt(COSName.DW, GlyphlessProgram.WIDTH);
    font.setItem(COSName.FONT_DESC, new COSObject(descriptor()));
    COSDictionary system = new COSDictionary();
    font.setItem(COSName.CIDSYSTEMINFO, system);
    system.setInt(COSName.SUPPLEMENT, 0);
    system.setItem(COSName.ORDERING, Text.toString("Identity"));
    system.setItem(COSName.REGISTRY, Text.toString("Adobe"));
    return font;
  }

  private static COSDictionary descriptor() {
    byte[] program = GlyphlessProgram.bytes();
    NewStream file = new NewStream(program);
    file.setInt(COSName.LENGTH1, program.length);
    COSDictionary descriptor = Cos.ofType(COSName.FONT_DESC);
    descriptor.setName(COSName.FONT_NAME, NAME);
    descriptor.setItem(COSName.FONT_FILE2, file.toObject());
    descriptor.setInt(COSName.FLAGS, SYMBOLIC);
    descriptor.setItem(
        COSName.FONT_BBOX,
        Decimal.array(
            0, GlyphlessProgram.DESCENT, GlyphlessProgram.WIDTH, GlyphlessProgram.ASCENT));
    descriptor.setInt(COSName.ASCENT, GlyphlessProgram.ASCENT);
    descriptor.setInt(COSName.CAP_HEIGHT, GlyphlessProgram.ASCENT);
    descriptor.setInt(COSName.DESCENT, GlyphlessProgram.DESCENT);
    descriptor.setInt(COSName.ITALIC_ANGLE, 0);
    descriptor.setInt(COSName.STEM_V, 0);
    return descriptor;
  }

  private static COSDictionary named(COSName subtype) {
    COSDictionary font = Cos.ofType(COSName.FONT);
    font.setName(COSName.BASE_FONT, NAME);
    font.setItem(COSName.SUBTYPE, subtype);
    return font;
  }
}
