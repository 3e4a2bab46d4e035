package io.pdfworks.engine.tools.redaction;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Pdf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;

/** Lines of words with a secret among them, set in one of many ways. */
final class RandomLayout {
  static final String SECRET = "Zebulon";

  private static final List<String> FONTS =
      List.of("Helvetica", "Times-Roman", "Courier-Bold", "Times-Italic");
  private static final List<String> WORDS =
      List.of("party", "shall", "a", "Witty", "day,", "first", "(24)", "AVATAR");

  private final Random random;
  private final Pdf pdf = Pdf.of("", 1);
  private final StringBuilder forms = new StringBuilder();
  private int nextObject = 1000;

  RandomLayout(long seed) {
    random = new Random(seed);
  }

  Pdf build() {
    StringBuilder content = new StringBuilder();
    for (int block = 0, blocks = 1 + random.nextInt(3); block < blocks; block++) {
      content.append(
          "q 1 0 0 1 "
              + (1200 + 2400 * block)
              + " 1200 cm "
              + nested(paragraph(), random.nextInt(4))
              + " Q\n");
    }
    StringBuilder fonts = new StringBuilder();
    for (int font = 0; font < FONTS.size(); font++) {
      fonts.append(
          "/F"
              + font
              + "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/"
              + FONTS.get(font)
              + ">>");
    }
    return pdf.content(1, content.toString())
        .page(1, "/MediaBox[0 0 7200 2400]/Rotate " + 90 * random.nextInt(4) + "/Resources 999 0 R")
        .object(999, "<</Font<<" + fonts + ">>/XObject<<" + forms + ">>>>");
  }

  private String nested(String content, int depth) {
    if (depth == 0) {
      return turn() + " cm " + content;
    }
    int number = nextObject++;
    String resources = random.nextBoolean() ? "/Resources 999 0 R" : "";
    pdf.stream(
        number,
        "/Subtype/Form/BBox[-2000 -2000 2000 2000]/Matrix[" + turn() + "]" + resources,
        nested(content, depth - 1));
    forms.append("/X" + number + " " + number + " 0 R");
    return "/X" + number + " Do";
  }

  private String turn() {
    double angle =
        random.nextBoolean() ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(2 * Math.PI);
    double scale = random.nextDouble(0.85, 1.15);
    double cos = scale * Math.cos(angle);
    double sin = scale * Math.sin(angle);
    return spell(cos, sin, -sin, cos, random.nextDouble(-9, 9), random.nextDouble(-9, 9));
  }

  private String paragraph() {
    double size = random.nextDouble(6, 14);
    double leading = size * random.nextDouble(1, 1.6);
    StringBuilder text =
        new StringBuilder(
            "BT "
                + font(size)
                + spell(leading)
                + "TL "
                + spell(random.nextDouble(70, 130))
                + "Tz ");
    int lines = 2 + random.nextInt(3);
    int secretLine = random.nextInt(lines);
    for (int line = 0; line < lines; line++) {
      List<String> words = new ArrayList<>();
      random
          .ints(1 + random.nextInt(5), 0, WORDS.size())
          .forEach(word -> words.add(WORDS.get(word)));
      if (line == secretLine || random.nextInt(4) == 0) {
        words.add(random.nextInt(words.size() + 1), SECRET + (random.nextBoolean() ? "" : "'s"));
      }
      text.append(line(String.join(" ", words), size, leading));
    }
    return text + "ET";
  }

  private String line(String words, double size, double leading) {
    String spacing =
        spell(random.nextDouble(3)) + "Tw " + spell(random.nextDouble(-0.2, 0.5)) + "Tc ";
    int cut = random.nextInt(words.length());
    String head = hex(words.substring(0, cut));
    String start =
        switch (random.nextInt(5)) {
          case 0 -> head + "' ";
          case 1 -> spell(random.nextDouble(3), random.nextDouble(0.4)) + head + "\" ";
          case 2 -> spell(random.nextDouble(-5, 5), -leading) + "TD " + head + "Tj ";
          case 3 -> spacing + "T* " + kerned(words.substring(0, cut));
          default -> spell(0, -leading) + "Td " + spacing + head + "Tj ";
        };
    return start + (random.nextBoolean() ? font(size) : "") + kerned(words.substring(cut)) + "\n";
  }

  private String kerned(String text) {
    StringBuilder array = new StringBuilder("[");
    for (String letter : text.chars().mapToObj(Character::toString).toList()) {
      array
          .append(random.nextInt(3) == 0 ? spell(random.nextDouble(-45, 45)) : "")
          .append(hex(letter));
    }
    return array + "] TJ ";
  }

  private String font(double size) {
    return "/F" + random.nextInt(FONTS.size()) + " " + spell(size) + "Tf ";
  }

  private static String hex(String text) {
    return "<" + HexFormat.of().formatHex(text.getBytes(ISO_8859_1)) + "> ";
  }

  private static String spell(double... numbers) {
    return Arrays.stream(numbers)
        .mapToObj(number -> String.format(Locale.ROOT, "%.4f ", number))
        .collect(Collectors.joining());
  }
}
