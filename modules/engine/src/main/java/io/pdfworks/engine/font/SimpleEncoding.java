package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.font.encoding.Encoding;
import org.apache.pdfbox.pdmodel.font.encoding.MacOSRomanEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.StandardEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;

/**
 * What the one-byte codes of a font may stand for. Viewers disagree, so this gives every reading.
 */
final class SimpleEncoding {

  private static final Map<String, List<Integer>> CHARACTERS = charactersByName();

  private final List<Encoding> bases;
  private final Map<Integer, String> differences;

  SimpleEncoding(COSDictionary font) {
    COSBase entry = font.getDictionaryObject(COSName.ENCODING);
    COSDictionary details = Cos.child(font, COSName.ENCODING);
    bases =
        switch (Text.of(
            entry instanceof COSName ? entry : details.getItem(COSName.BASE_ENCODING))) {
          case "WinAnsiEncoding" -> List.of(WinAnsiEncoding.INSTANCE);
          case "MacRomanEncoding" -> List.of(MacOSRomanEncoding.INSTANCE);
          default ->
              List.of(
                  StandardEncoding.INSTANCE, WinAnsiEncoding.INSTANCE, MacOSRomanEncoding.INSTANCE);
        };
    differences = Differences.of(font);
  }

  List<String> names(int code) {
    String own = differences.get(code);
    return own == null ? bases.stream().map(base -> base.getName(code)).toList() : List.of(own);
  }

  /**
   * Whether the code has a name of its own that only the full list of glyph names could explain.
   */
  boolean isObscure(int code) {
    String own = differences.get(code);
    return own != null && !own.equals(".notdef") && characters(own).isEmpty();
  }

  /** The name's Unicode values and its Macintosh code, which are the keys of character maps. */
  static List<Integer> characters(String name) {
    if (name.matches("(uni|u)[0-9A-Fa-f]{4}")) {
      return List.of(Integer.parseInt(name.substring(name.length() - 4), 16));
    }
    return CHARACTERS.getOrDefault(name, List.of());
  }

  private static Map<String, List<Integer>> charactersByName() {
    Map<String, List<Integer>> characters = new HashMap<>();
    BiConsumer<String, Integer> add =
        (name, character) ->
            characters.computeIfAbsent(name, _ -> new ArrayList<>()).add(character);
    for (int code = ' '; code < 256; code++) {
      add.accept(WinAnsiEncoding.INSTANCE.getName(code), (int) LatinNames.onWindows(code));
      add.accept(MacOSRomanEncoding.INSTANCE.getName(code), (int) LatinNames.onMac(code));
      add.accept(MacOSRomanEncoding.INSTANCE.getName(code), code);
    }
    // Viewers take these for their look-alikes, or know a second value for them.
    Map.of(
            "nbspace",
            0x20,
            "sfthyphen",
            0x2d,
            "mu",
            0x3bc,
            "periodcentered",
            0x2219,
            "macron",
            0x2c9,
            "Lslash",
            0x141,
            "lslash",
            0x142,
            "minus",
            0x2212,
            "Delta",
            0x394)
        .forEach(add);
    List.of(0x3a9, 0x2126).forEach(omega -> add.accept("Omega", omega));
    characters.remove(".notdef");
    return characters;
  }
}
