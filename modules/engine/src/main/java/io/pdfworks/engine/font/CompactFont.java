package io.pdfworks.engine.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.fontbox.cff.CFFStandardString;
import org.apache.fontbox.encoding.StandardEncoding;
import org.apache.fontbox.type1.Type1Font;
import org.apache.fontbox.util.BoundingBox;

/**
 * Rewrites a Type 1 font in the Compact Font Format, with the same outlines, hints, names and
 * encoding. Type 1 is encrypted, so it does not compress: this takes it to a third or less.
 */
public final class CompactFont {
  static final int STANDARD_STRINGS = 391;

  /** Several times the largest real one. */
  private static final int LARGEST_BYTES = 2 << 20;

  private static final String NOT_DEFINED = ".notdef";

  private final Type1Font font;
  private final Map<String, Integer> stringIds = new HashMap<>();
  private final List<byte[]> strings = new ArrayList<>();

  /**
   * In the order of their glyphs: those that have a code first, since the encoding lists just
   * those.
   */
  private final Set<String> names = new LinkedHashSet<>(List.of(NOT_DEFINED));

  private CompactFont(Type1Font font) {
    this.font = font;
    IntStream.range(0, STANDARD_STRINGS)
        .forEach(id -> stringIds.put(CFFStandardString.getName(id), id));
  }

  public static byte[] ofType1(byte[] program) {
    if (program.length > LARGEST_BYTES) {
      throw new UnreadableFontException("it is too large");
    }
    Type1Font font = parse(program);
    if (font.getPaintType() != 0
        || font.getEncoding() == null
        || font.getFontMatrix().size() != 6
        || font.getName().isEmpty()
        || !font.getCharStringsDict().containsKey(NOT_DEFINED)) {
      throw new UnreadableFontException("it is an unusual kind of Type 1 font");
    }
    return new CompactFont(font).write();
  }

  /** The lengths that a PDF states for the two parts are often wrong, so this looks for itself. */
  private static Type1Font parse(byte[] program) {
    int cut =
        new String(program, ISO_8859_1).indexOf("currentfile eexec") + "currentfile eexec".length();
    while (cut < program.length && " \t\r\n".indexOf(program[cut]) >= 0) {
      cut++;
    }
    try {
      return Type1Font.createWithSegments(
          Arrays.copyOf(program, cut), Arrays.copyOfRange(program, cut, program.length));
    } catch (IOException | RuntimeException e) {
      throw new UnreadableFontException("it cannot be parsed");
    }
  }

  private byte[] write() {
    byte[] encoding = font.getEncoding() instanceof StandardEncoding ? new byte[0] : encoding();
    names.addAll(new TreeSet<>(font.getCharStringsDict().keySet()));
    Bytes charset = new Bytes(new byte[1]);
    names.stream().skip(1).forEach(name -> BigEndian.write16(charset, idOf(name)));
    byte[] glyphs = CffIndex.write(names.stream().map(this::glyph).toList());
    byte[] hints = hints();
    int[] sizes = {encoding.length, charset.size(), glyphs.length, hints.length};

    Bytes out = new Bytes(front(front(0, sizes).length, sizes));
    List.of(encoding, charset.toArray(), glyphs, hints).forEach(out::write);
    return out.toArray();
  }

  /** All that stands before the four parts, which start at the offset and have these sizes. */
  private byte[] front(int offset, int[] sizes) {
    CffDictionary top = new CffDictionary();
    List<String> texts =
        Arrays.asList(font.getNotice(), font.getFullName(), font.getFamilyName(), font.getWeight());
    for (int key = 1; key <= texts.size(); key++) {
      String text = texts.get(key - 1);
      top.put(key, text == null || text.isEmpty() ? List.of() : List.of(idOf(text)));
    }
    top.put(CffDictionary.ESCAPED + 1, font.isFixedPitch() ? 1 : 0)
        .put(CffDictionary.ESCAPED + 2, font.getItalicAngle())
        .put(CffDictionary.ESCAPED + 7, font.getFontMatrix())
        .put(5, bounds())
        .putOffsets(16, sizes[0] == 0 ? 0 : offset)
        .putOffsets(15, offset + sizes[0])
        .putOffsets(17, offset + sizes[0] + sizes[1])
        .putOffsets(18, sizes[3], offset + sizes[0] + sizes[1] + sizes[2]);
    Bytes out = front(font.getName(), top, strings);
    out.write(CffIndex.write(List.of()));
    return out.toArray();
  }

  /** All that stands before the pieces that every glyph may call. */
  static Bytes front(String name, CffDictionary top, List<byte[]> strings) {
    Bytes out = new Bytes(new byte[] {1, 0, 4, 4});
    out.write(CffIndex.write(List.of(name.getBytes(ISO_8859_1))));
    out.write(CffIndex.write(List.of(top.toArray())));
    out.write(CffIndex.write(strings));
    return out;
  }

  private List<Number> bounds() {
    try {
      BoundingBox box = font.getFontBBox();
      return List.of(
          box.getLowerLeftX(), box.getLowerLeftY(), box.getUpperRightX(), box.getUpperRightY());
    } catch (IOException e) {
      throw new UnreadableFontException("it has no bounding box");
    }
  }

  private byte[] hints() {
    return new CffDictionary()
        .putDifferences(6, font.getBlueValues())
        .putDifferences(7, font.getOtherBlues())
        .putDifferences(8, font.getFamilyBlues())
        .putDifferences(9, font.getFamilyOtherBlues())
        .put(
            CffDictionary.ESCAPED + 9,
            font.getBlueScale() == 0 ? List.of() : List.of(font.getBlueScale()))
        .put(
            CffDictionary.ESCAPED + 10,
            font.getBlueShift() == 0 ? List.of() : List.of(font.getBlueShift()))
        .put(10, font.getStdHW().stream().limit(1).toList())
        .put(11, font.getStdVW().stream().limit(1).toList())
        .putDifferences(CffDictionary.ESCAPED + 12, font.getStemSnapH())
        .putDifferences(CffDictionary.ESCAPED + 13, font.getStemSnapV())
        .put(CffDictionary.ESCAPED + 14, font.isForceBold() ? 1 : 0)
        .toArray();
  }

  private byte[] encoding() {
    SortedMap<Integer, String> byCode = new TreeMap<>();
    for (int code = 0; code < 256; code++) {
      String name = font.getEncoding().getName(code);
      if (!name.equals(NOT_DEFINED) && font.getCharStringsDict().containsKey(name)) {
        byCode.put(code, name);
      }
    }
    return CffEncoding.write(byCode, names, this::idOf);
  }

  private byte[] glyph(String name) {
    return Type2Glyph.of(
        Type1Glyph.outline(
            Objects.requireNonNull(font.getCharStringsDict().get(name)), font.getSubrsArray()));
  }

  private int idOf(String text) {
    return stringIds.computeIfAbsent(
        text,
        _ -> {
          strings.add(text.getBytes(ISO_8859_1));
          return STANDARD_STRINGS + strings.size() - 1;
        });
  }
}
