package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.List;

/** Writes the CMap by which viewers copy a font's text. */
public final class ToUnicode {
  private static final int MOST_IN_A_BLOCK = 100;
  private static final String START =
      """
      /CIDInit /ProcSet findresource begin
      12 dict begin
      begincmap
      /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
      /CMapName /Adobe-Identity-UCS def
      /CMapType 2 def
      """;
  private static final String END =
      """
      endcmap
      CMapName currentdict /CMap defineresource pop
      end
      end
      """;

  private final List<String> spaces = new ArrayList<>();
  private final List<String> entries = new ArrayList<>();

  /** The codes of that many bytes between the two. */
  public ToUnicode addSpace(int length, int low, int high) {
    spaces.add(hex(low, length) + " " + hex(high, length));
    return this;
  }

  public void add(int code, int length, String text) {
    StringBuilder entry = new StringBuilder(hex(code, length)).append(" <");
    text.chars().forEach(unit -> appendHex(entry, unit, 2));
    entries.add(entry.append('>').toString());
  }

  public Bytes toBytes() {
    Bytes out = new Bytes(1024);
    out.writeAscii(START);
    writeBlocks("codespacerange", spaces, out);
    writeBlocks("bfchar", entries, out);
    out.writeAscii(END);
    return out;
  }

  /** As a PDF string spells that many bytes. */
  public static StringBuilder appendHex(StringBuilder out, int code, int length) {
    for (int shift = 8 * length - 4; shift >= 0; shift -= 4) {
      out.append("0123456789ABCDEF".charAt((code >> shift) & 15));
    }
    return out;
  }

  private static String hex(int code, int length) {
    return appendHex(new StringBuilder("<"), code, length).append('>').toString();
  }

  private static void writeBlocks(String kind, List<String> lines, Bytes out) {
    for (int start = 0; start < lines.size(); start += MOST_IN_A_BLOCK) {
      List<String> block = lines.subList(start, Math.min(start + MOST_IN_A_BLOCK, lines.size()));
      out.writeAscii(
          block.size() + " begin" + kind + "\n" + String.join("\n", block) + "\nend" + kind + "\n");
    }
  }
}
