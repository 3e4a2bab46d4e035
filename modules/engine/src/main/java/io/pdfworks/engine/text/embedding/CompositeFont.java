package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.font.ToUnicode;
import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.write.Deflate;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * The PDF objects of a Type 0 font in which a sign's code, CID and glyph id are the same number.
 */
final class CompositeFont {
  private static final int SYMBOLIC = 4;
  private static final int ITALIC = 64;
  private static final int TYPICAL_ANGLE = -12;
  private static final int TYPICAL_STEM = 90;

  private final Typeface typeface;
  private final List<Subset.Sign> signs;
  private final byte[] program;
  private final String name;

  /** The signs are those of the codes from 1 on. */
  CompositeFont(Typeface typeface, List<Subset.Sign> signs) {
    this.typeface = typeface;
    this.signs = signs;
    program = FontProgram.of(typeface, signs.stream().map(Subset.Sign::shape).toList());
    name = subsetTag(program) + "+" + typeface.name();
  }

  COSDictionary dictionary() {
    COSDictionary font = font(COSName.TYPE0);
    font.setItem(COSName.ENCODING, COSName.IDENTITY_H);
    font.setItem(COSName.DESCENDANT_FONTS, Cos.array(List.of(new COSObject(glyphs()))));
    font.setItem(COSName.TO_UNICODE, stream(toUnicode()).toObject());
    return font;
  }

  private Bytes toUnicode() {
    ToUnicode map = new ToUnicode().addSpace(2, 0, 0xffff);
    for (int index = 0; index < signs.size(); index++) {
      map.add(index + 1, 2, signs.get(index).text());
    }
    return map.toBytes();
  }

  private COSDictionary glyphs() {
    COSDictionary system = new COSDictionary();
    system.setItem(COSName.REGISTRY, Text.toString("Adobe"));
    system.setItem(COSName.ORDERING, Text.toString("Identity"));
    system.setInt(COSName.SUPPLEMENT, 0);
    COSArray widths =
        Cos.array(
            signs.stream()
                .map(sign -> COSInteger.get(typeface.scaled(sign.shape().advance())))
                .toList());

    COSDictionary font = font(COSName.CID_FONT_TYPE2);
    font.setItem(COSName.CIDSYSTEMINFO, system);
    font.setItem(COSName.CID_TO_GID_MAP, COSName.IDENTITY);
    font.setItem(COSName.W, Cos.array(List.of(COSInteger.ONE, widths)));
    font.setItem(COSName.FONT_DESC, new COSObject(descriptor()));
    return font;
  }

  private COSDictionary descriptor() {
    NewStream file = stream(new Bytes(program));
    file.setInt(COSName.LENGTH1, program.length);

    boolean isItalic = name.endsWith("Italic");
    Face face = typeface.face();
    COSDictionary descriptor = Cos.ofType(COSName.FONT_DESC);
    descriptor.setName(COSName.FONT_NAME, name);
    descriptor.setInt(COSName.FLAGS, SYMBOLIC | (isItalic ? ITALIC : 0));
    descriptor.setItem(
        COSName.FONT_BBOX,
        Decimal.array(Arrays.stream(face.bounds()).mapToDouble(typeface::scaled).toArray()));
    descriptor.setInt(COSName.ITALIC_ANGLE, isItalic ? TYPICAL_ANGLE : 0);
    descriptor.setInt(COSName.ASCENT, typeface.scaled(face.ascent()));
    descriptor.setInt(COSName.DESCENT, -typeface.scaled(face.descent()));
    descriptor.setInt(COSName.CAP_HEIGHT, typeface.scaled(face.capHeight()));
    descriptor.setInt(COSName.STEM_V, TYPICAL_STEM);
    descriptor.setItem(COSName.FONT_FILE2, file.toObject());
    descriptor.setItem(COSName.CID_SET, stream(allCids()).toObject());
    return descriptor;
  }

  /** PDF/A-1 wants a bit for each glyph of a subset. */
  private Bytes allCids() {
    Bytes bits = new Bytes(16);
    for (int left = FontProgram.glyphCount(Sfnt.parse(program)); left > 0; left -= 8) {
      bits.write(0xff00 >> Math.min(left, 8));
    }
    return bits;
  }

  private COSDictionary font(COSName subtype) {
    COSDictionary font = Cos.ofType(COSName.FONT);
    font.setItem(COSName.SUBTYPE, subtype);
    font.setName(COSName.BASE_FONT, name);
    return font;
  }

  private static NewStream stream(Bytes data) {
    return Deflate.GOOD.stream(data);
  }

  /** Six capitals that tell this subset from those of other files, should they be merged. */
  private static String subsetTag(byte[] program) {
    byte[] digest = Digests.md5().digest(program);
    StringBuilder tag = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      tag.append((char) ('A' + (digest[i] & 0xff) % 26));
    }
    return tag.toString();
  }
}
