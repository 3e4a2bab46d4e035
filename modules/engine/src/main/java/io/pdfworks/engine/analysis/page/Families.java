package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.scene.layout.Scripts;
import java.util.List;

/** Turns a font's PostScript name into the name under which a word processor lists its family. */
final class Families {
  /**
   * By how the name starts: the standard fonts, their free likenesses, TeX's, and odd spellings.
   */
  private static final List<List<String>> KNOWN =
      List.of(
          List.of(
              "Times New Roman",
              "Times",
              "NimbusRom",
              "TeXGyreTermes",
              "LiberationSerif",
              "Tinos",
              "CMR",
              "CMB",
              "CMTI",
              "CMSL",
              "CMMI",
              "CMSY",
              "CMCSC",
              "SFRM",
              "SFBX",
              "SFTI",
              "LMRoman"),
          List.of("Arial Narrow", "ArialNarrow", "Helvetica-Narrow", "LiberationSansNarrow"),
          List.of("Arial Black", "ArialBlack", "Arial-Black"),
          List.of(
              "Arial",
              "Arial",
              "Helvetica",
              "NimbusSan",
              "TeXGyreHeros",
              "LiberationSans",
              "Arimo",
              "CMSS",
              "SFSS",
              "LMSans"),
          List.of(
              "Courier New",
              "Courier",
              "NimbusMon",
              "LiberationMono",
              "Cousine",
              "CMTT",
              "SFTT",
              "LMMono"),
          List.of("Calibri", "Carlito"),
          List.of("Cambria", "Caladea"),
          List.of("Palatino Linotype", "Palatino", "URWPalladio", "TeXGyrePagella"),
          List.of("MS Mincho", "MS-Mincho"),
          List.of("MS Gothic", "MS-Gothic"),
          List.of("MS PMincho", "MS-PMincho"),
          List.of("MS PGothic", "MS-PGothic"),
          List.of("SimSun", "SimSun"),
          List.of("SimHei", "SimHei"),
          List.of("Microsoft YaHei", "MicrosoftYaHei"));

  private static final List<String> ENDINGS =
      List.of("MT", "PS", "Italic", "Oblique", "Bold", "Regular");

  private Families() {}

  /** Empty where the name is one that a program made up, such as {@code F3} or {@code TT1A2o00}. */
  static String of(String name) {
    String compact = name.replace(" ", "");
    for (List<String> known : KNOWN) {
      if (known.stream().skip(1).anyMatch(compact::startsWith)) {
        return known.get(0);
      }
    }
    int end = 0;
    while (end < name.length() && "-,+_".indexOf(name.charAt(end)) < 0) {
      end++;
    }
    String family = name.substring(0, end);
    for (String ending : ENDINGS) {
      family =
          family.endsWith(ending) ? family.substring(0, family.length() - ending.length()) : family;
    }
    boolean isName =
        family.length() > 2
            && !family.equals("CIDFont")
            && family
                .chars()
                .allMatch(c -> c == ' ' || (c < 0x7f ? Scripts.isLetter((char) c) : c > 0x2e80));
    return isName ? spaced(family.trim()) : "";
  }

  private static String spaced(String family) {
    StringBuilder spaced = new StringBuilder();
    for (int at = 0; at < family.length(); at++) {
      boolean startsWord =
          at > 0 && Scripts.isCapital(family.charAt(at)) && Scripts.isSmall(family.charAt(at - 1));
      spaced.append(startsWord ? " " : "").append(family.charAt(at));
    }
    return spaced.toString().replace("Deja Vu", "DejaVu");
  }
}
