package io.pdfworks.engine.text.embedding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import java.util.List;

/** The CMap that tells a reader which characters each code stands for. */
final class ToUnicode {
  private static final int MOST_IN_A_BLOCK = 100;

  private static final String START =
      """
      /CIDInit /ProcSet findresource begin
      12 dict begin
      begincmap
      /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
      /CMapName /Adobe-Identity-UCS def
      /CMapType 2 def
      1 begincodespacerange
      <0000> <FFFF>
      endcodespacerange
      """;
  private static final String END =
      """
      endcmap
      CMapName currentdict /CMap defineresource pop
      end
      end
      """;

  private ToUnicode() {}

  /** Takes the texts of the codes from 1 on. */
  static Bytes of(List<String> texts) {
    StringBuilder map = new StringBuilder(START);
    for (int start = 0; start < texts.size(); start += MOST_IN_A_BLOCK) {
      int end = Math.min(start + MOST_IN_A_BLOCK, texts.size());
      map.append(end - start).append(" beginbfchar\n");
      for (int i = start; i < end; i++) {
        appendHex(map.append('<'), i + 1).append("> <");
        texts.get(i).chars().forEach(unit -> appendHex(map, unit));
        map.append(">\n");
      }
      map.append("endbfchar\n");
    }
    return new Bytes(map.append(END).toString().getBytes(ISO_8859_1));
  }

  /** Two bytes, as a PDF string spells them. */
  static StringBuilder appendHex(StringBuilder out, int code) {
    for (int shift = 12; shift >= 0; shift -= 4) {
      out.append("0123456789ABCDEF".charAt((code >> shift) & 15));
    }
    return out;
  }
}
