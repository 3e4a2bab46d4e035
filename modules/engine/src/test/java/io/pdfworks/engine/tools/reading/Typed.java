package io.pdfworks.engine.tools.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** Letter-sized pages in Courier at 10 points, where each character is 6 points wide. */
final class Typed {
  private static final String FONTS =
      "/F1<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
          + "/Bold<</Type/Font/Subtype/Type1/BaseFont/Courier-Bold>>"
          + "/Wide 1001 0 R/Down 1002 0 R";

  private Typed() {}

  /** Beside Courier, /Wide and /Down show any character, one em wide, across and downwards. */
  static Pdf pages(String... contents) {
    Pdf pdf = Pdf.of("", contents.length);
    pdf.add(2, "/MediaBox[0 0 612 792]/Resources<</Font<<" + FONTS + ">>>>");
    for (int at = 0; at < contents.length; at++) {
      pdf.content(at + 1, contents[at]);
    }
    StringBuilder ranges = new StringBuilder();
    for (int high : List.of(0x00, 0x05, 0x06, 0x30, 0x4e, 0x65, 0x67, 0x8a, 0xfb, 0xfe)) {
      ranges.append("<%1$02x00> <%1$02xff> <%1$02x00>\n".formatted(high));
    }
    String font =
        "<</Type/Font/Subtype/Type0/BaseFont/Any/Encoding/Identity-%s/ToUnicode 1003 0 R"
            + "/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/Any/DW 1000>>]>>";
    return pdf.object(1001, font.formatted("H")).object(1002, font.formatted("V")).stream(
        1003,
        "",
        "1 begincodespacerange <0000> <ffff> endcodespacerange 10 beginbfrange\n"
            + ranges
            + "endbfrange");
  }

  static String at(int x, int y, String text) {
    return "BT /F1 10 Tf " + x + " " + y + " Td (" + text + ") Tj ET\n";
  }

  /** In the order given, from left to right or downwards. */
  static String glyphs(String font, int x, int y, String text) {
    String codes = HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_16BE));
    return "BT /" + font + " 10 Tf " + x + " " + y + " Td <" + codes + "> Tj ET\n";
  }

  /** One beneath the other, 12 points apart. */
  static String lines(int x, int y, String... lines) {
    StringBuilder content = new StringBuilder();
    for (int line = 0; line < lines.length; line++) {
      content.append(at(x, y - 12 * line, lines[line]));
    }
    return content.toString();
  }

  /** Each line has as many words as fit in that many characters. */
  static List<String> wrapped(List<String> words, int width) {
    List<String> lines = new ArrayList<>();
    for (String word : words) {
      if (lines.isEmpty() || lines.getLast().length() + 1 + word.length() > width) {
        lines.add(word);
      } else {
        lines.add(lines.removeLast() + " " + word);
      }
    }
    return lines;
  }

  static List<String> words(Random random, int count) {
    List<String> words = new ArrayList<>();
    while (words.size() < count) {
      StringBuilder word = new StringBuilder();
      random.ints(2 + random.nextInt(7), 'a', 'z' + 1).forEach(word::appendCodePoint);
      words.add(word.toString());
    }
    return words;
  }

  static String text(Answer answer) {
    return new String(answer.bytes, UTF_8);
  }

  static String text(Pdf pdf) {
    return text(Run.tool("pdf-to-text", "{}", pdf));
  }

  /** Those of one page. */
  static List<String> paragraphs(String content) {
    return List.of(text(pages(content)).strip().split("\n\n", -1));
  }
}
