package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/**
 * An image that stands in the content. Nothing says how long its data is, so that is worked out.
 */
final class InlineImage {
  private static final Map<String, String> KEYS =
      Map.of(
          "W",
          "Width",
          "H",
          "Height",
          "BPC",
          "BitsPerComponent",
          "CS",
          "ColorSpace",
          "D",
          "Decode",
          "DP",
          "DecodeParms",
          "F",
          "Filter",
          "IM",
          "ImageMask",
          "I",
          "Interpolate");
  private static final Map<String, String> VALUES =
      Map.ofEntries(
          Map.entry("G", "DeviceGray"),
          Map.entry("RGB", "DeviceRGB"),
          Map.entry("CMYK", "DeviceCMYK"),
          Map.entry("I", "Indexed"),
          Map.entry("AHx", "ASCIIHexDecode"),
          Map.entry("A85", "ASCII85Decode"),
          Map.entry("LZW", "LZWDecode"),
          Map.entry("Fl", "FlateDecode"),
          Map.entry("RL", "RunLengthDecode"),
          Map.entry("CCF", "CCITTFaxDecode"),
          Map.entry("DCT", "DCTDecode"));
  private static final Map<String, Integer> CHANNELS =
      Map.of("DeviceGray", 1, "Indexed", 1, "DeviceRGB", 3, "DeviceCMYK", 4);

  /** How much after an {@code EI} must look like content for it to be the end. */
  private static final int LOOK_AHEAD = 10;

  private static final int DEEPEST_VALUE = 4;

  private final Operations operands;
  private final Bytes content;
  private final COSDictionary entries = new COSDictionary();
  private final int dataStart;
  private final int dataEnd;
  private int next;

  InlineImage(Operations operands, Bytes content, int afterId) {
    this.operands = operands;
    this.content = content;
    readEntries(entries, 0);
    dataStart = Math.min(afterId + 1, content.size());
    dataEnd = findEnd();
  }

  /** Where content goes on. */
  int end() {
    return Math.min(dataEnd + "EI".length(), content.size());
  }

  boolean lacksEnd() {
    return dataEnd == content.size();
  }

  /** As an image object, with every abbreviation spelt out. */
  COSStream toStream() {
    NewStream stream = new NewStream(Arrays.copyOfRange(content.array(), dataStart, dataEnd));
    stream.addAll(entries);
    stream.setItem(COSName.SUBTYPE, COSName.IMAGE);
    return stream;
  }

  private void readEntries(COSDictionary into, int depth) {
    while (next < operands.count() && operands.kind(next) != Token.CLOSE) {
      String key = Text.of(operands.name(next++));
      into.setItem(depth == 0 ? KEYS.getOrDefault(key, key) : key, value(depth));
    }
  }

  private COSBase value(int depth) {
    int at = next++;
    byte[] string = operands.string(at);
    if (string != null) {
      return new COSString(string);
    }
    COSName name = operands.name(at);
    if (name != null) {
      String spelt = VALUES.get(Text.keyOfName(name));
      return spelt == null ? name : Cos.name(spelt);
    }
    return switch (operands.kind(at)) {
      case NUMBER -> Decimal.of(operands.number(at));
      case WORD -> COSBoolean.getBoolean(operands.firstByteOf(at) == 't');
      case OPEN ->
          depth < DEEPEST_VALUE ? container(operands.firstByteOf(at), depth + 1) : COSNull.NULL;
      default -> COSNull.NULL;
    };
  }

  private COSBase container(int opener, int depth) {
    COSDictionary dictionary = new COSDictionary();
    COSArray array = new COSArray();
    if (opener == '<') {
      readEntries(dictionary, depth);
    }
    while (next < operands.count() && operands.kind(next) != Token.CLOSE) {
      array.add(value(depth));
    }
    next++;
    return opener == '<' ? dictionary : array;
  }

  private int findEnd() {
    int from = (int) Math.min(dataStart + plainLength(), content.size());
    List<COSBase> filters = Cos.items(entries.getItem(COSName.FILTER));
    // Compressed data is all but certain not to hold an EI with content after it by chance.
    boolean isCompressed = !filters.isEmpty() && !Text.of(filters.get(0)).startsWith("ASCII");
    for (int at = from; at + 1 < content.size(); at++) {
      byte[] data = content.array();
      boolean standsApart =
          isCompressed || at == from || Syntax.isSpace(data[at - 1] & 0xff) || data[at - 1] == '>';
      if (data[at] == 'E' && data[at + 1] == 'I' && standsApart && looksLikeContent(at + 2)) {
        return at;
      }
    }
    return content.size();
  }

  /** The least that the data can be: 0 if it is compressed. */
  private double plainLength() {
    if (!Cos.items(entries.getItem(COSName.FILTER)).isEmpty()) {
      return 0;
    }
    int channels = CHANNELS.getOrDefault(Text.of(entries.getItem(COSName.COLORSPACE)), 1);
    double rowBits =
        (double) entries.getInt(COSName.WIDTH, 0)
            * channels
            * entries.getInt(COSName.BITS_PER_COMPONENT, 1);
    return Math.max(0, Math.ceil(rowBits / 8) * entries.getInt(COSName.HEIGHT, 0));
  }

  private boolean looksLikeContent(int from) {
    for (int at = from; at < Math.min(from + LOOK_AHEAD, content.size()); at++) {
      int c = content.array()[at] & 0xff;
      if (at == from ? Syntax.isRegular(c) : c > '~' || (c < ' ' && !Syntax.isSpace(c))) {
        return false;
      }
      if (c == '(') {
        break;
      }
    }
    return true;
  }
}
