package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.i32;
import static io.pdfworks.engine.font.BigEndian.u16;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The container of TrueType and OpenType fonts: tables by their tags. */
public final class Sfnt {
  private static final int TRUE_TYPE = 0x0001_0000;
  private static final List<String> SIGNATURES = List.of("\0\1\0\0", "true", "OTTO");
  private static final int HEADER_BYTES = 12;
  private static final int RECORD_BYTES = 16;
  private static final int CHECKSUM_OF_A_FONT = 0xb1b0afba;
  private static final int ADJUSTMENT_IN_HEAD = 8;

  private record Extent(int start, int end) {}

  private final byte[] data;
  private final Map<String, Extent> extents = new HashMap<>();

  private Sfnt(byte[] data) {
    this.data = data;
  }

  public static Sfnt parse(byte[] data) {
    if (!isOne(data)) {
      throw new UnreadableFontException("it is neither TrueType nor OpenType");
    }
    Sfnt font = new Sfnt(data);
    for (int index = 0; index < u16(data, 4); index++) {
      int at = HEADER_BYTES + index * RECORD_BYTES;
      int start = i32(data, at + 8);
      int length = i32(data, at + 12);
      // Subsetters often overstate the last table's length, and viewers forgive it.
      if (start >= 0 && length >= 0 && start <= data.length) {
        font.extents.putIfAbsent(
            tagAt(data, at), new Extent(start, start + Math.min(length, data.length - start)));
      }
    }
    return font;
  }

  public static boolean isOne(byte[] data) {
    return data.length >= HEADER_BYTES && SIGNATURES.contains(tagAt(data, 0));
  }

  /** A copy. */
  public byte @Nullable [] table(String tag) {
    Extent extent = extents.get(tag);
    return extent == null ? null : Arrays.copyOfRange(data, extent.start, extent.end);
  }

  byte[] required(String tag) {
    byte[] table = table(tag);
    if (table == null) {
      throw new UnreadableFontException("it has no table " + tag);
    }
    return table;
  }

  /** A TrueType font of these tables. */
  public static byte[] write(SortedMap<String, byte[]> tables) {
    int count = tables.size();
    int power = Integer.highestOneBit(count);
    Bytes out = new Bytes(1024);
    BigEndian.write32(out, TRUE_TYPE);
    BigEndian.write16(
        out,
        count,
        power * RECORD_BYTES,
        Integer.numberOfTrailingZeros(power),
        (count - power) * RECORD_BYTES);
    int offset = HEADER_BYTES + count * RECORD_BYTES;
    int adjustmentAt = 0;
    for (Map.Entry<String, byte[]> entry : tables.entrySet()) {
      byte[] table = entry.getValue();
      if (entry.getKey().equals("head")) {
        Arrays.fill(table, ADJUSTMENT_IN_HEAD, ADJUSTMENT_IN_HEAD + 4, (byte) 0);
        adjustmentAt = offset + ADJUSTMENT_IN_HEAD;
      }
      out.writeAscii(entry.getKey());
      BigEndian.write32(out, checksum(table), offset, table.length);
      offset += table.length + (-table.length & 3);
    }
    for (byte[] table : tables.values()) {
      out.write(table);
      out.write(new byte[-table.length & 3]);
    }
    byte[] font = out.toArray();
    int adjustment = CHECKSUM_OF_A_FONT - checksum(font);
    BigEndian.set16(font, adjustmentAt, adjustment >> 16);
    BigEndian.set16(font, adjustmentAt + 2, adjustment);
    return font;
  }

  private static int checksum(byte[] table) {
    int sum = 0;
    for (int at = 0; at < table.length; at++) {
      sum += (table[at] & 0xff) << (24 - 8 * (at & 3));
    }
    return sum;
  }

  private static String tagAt(byte[] data, int at) {
    return new String(data, at, 4, ISO_8859_1);
  }
}
