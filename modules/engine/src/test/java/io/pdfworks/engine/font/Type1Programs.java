package io.pdfworks.engine.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes Type 1 fonts from glyph programs that are spelt out. */
public final class Type1Programs {
  private static final Map<String, List<Integer>> OPERATORS =
      Map.ofEntries(
          Map.entry("hstem", List.of(1)),
          Map.entry("vstem", List.of(3)),
          Map.entry("vmoveto", List.of(4)),
          Map.entry("rlineto", List.of(5)),
          Map.entry("hlineto", List.of(6)),
          Map.entry("vlineto", List.of(7)),
          Map.entry("rrcurveto", List.of(8)),
          Map.entry("closepath", List.of(9)),
          Map.entry("callsubr", List.of(10)),
          Map.entry("return", List.of(11)),
          Map.entry("hsbw", List.of(13)),
          Map.entry("endchar", List.of(14)),
          Map.entry("rmoveto", List.of(21)),
          Map.entry("hmoveto", List.of(22)),
          Map.entry("vhcurveto", List.of(30)),
          Map.entry("hvcurveto", List.of(31)),
          Map.entry("seac", List.of(12, 6)),
          Map.entry("div", List.of(12, 12)),
          Map.entry("callothersubr", List.of(12, 16)),
          Map.entry("pop", List.of(12, 17)),
          Map.entry("setcurrentpoint", List.of(12, 33)));

  /** The four that every font has, then one that holds other hints and one that calls itself. */
  private static final List<String> SUBROUTINES =
      List.of(
          "3 0 callothersubr pop pop setcurrentpoint return",
          "0 1 callothersubr return",
          "0 2 callothersubr return",
          "return",
          "10 60 hstem return",
          "5 callsubr return");

  private Type1Programs() {}

  /**
   * @param encoding such as {@code dup 65 /A put}
   */
  public static byte[] of(String encoding, Map<String, String> glyphs) {
    StringBuilder secret =
        new StringBuilder(
            "dup /Private 8 dict dup begin\n/BlueValues [-10 0 700 710] def\n/Subrs 6 array\n");
    for (int index = 0; index < SUBROUTINES.size(); index++) {
      secret.append("dup " + index + " " + program(SUBROUTINES.get(index)) + " NP\n");
    }
    secret.append(
        "ND\n2 index /CharStrings 99 dict dup begin\n/.notdef "
            + program("0 500 hsbw endchar")
            + " ND\n");
    new TreeMap<>(glyphs)
        .forEach((name, source) -> secret.append("/" + name + " " + program(source) + " ND\n"));
    return ("%!PS-AdobeFont-1.0: Sample\n10 dict begin\n/FontName /Sample def\n/FontType 1 def\n/PaintType 0 def\n"
            + "/FontMatrix [0.001 0 0.000125 0.001 0 0] readonly def\n/FontBBox {0 -200 1000 900} readonly def\n"
            + "/Encoding 256 array\n0 1 255 {1 index exch /.notdef put} for\n"
            + encoding
            + "\nreadonly def\ncurrentdict end\ncurrentfile eexec\n"
            + encrypted(
                secret + "end\nend\nreadonly put\nnoaccess put\nmark currentfile closefile\n",
                55665))
        .getBytes(ISO_8859_1);
  }

  private static String program(String source) {
    StringBuilder bytes = new StringBuilder();
    for (String word : source.split(" ", -1)) {
      int number = OPERATORS.containsKey(word) ? 0 : Integer.parseInt(word);
      OPERATORS
          .getOrDefault(word, List.of(255, number >> 24, number >> 16, number >> 8, number))
          .forEach(b -> bytes.append((char) (b & 0xff)));
    }
    return (bytes.length() + 4) + " RD " + encrypted(bytes.toString(), 4330);
  }

  private static String encrypted(String plain, int firstKey) {
    StringBuilder cipher = new StringBuilder();
    String padded = "\0\0\0\0" + plain;
    for (int at = 0, key = firstKey; at < padded.length(); at++) {
      int c = padded.charAt(at) ^ (key >> 8);
      key = ((c + key) * 52845 + 22719) & 0xffff;
      cipher.append((char) c);
    }
    return cipher.toString();
  }
}
