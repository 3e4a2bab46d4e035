package io.pdfworks.engine.font;

import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.font.encoding.MacOSRomanEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.jspecify.annotations.Nullable;

/** The glyph names of Western text, which are known without Adobe's long list. */
public final class LatinNames {
  /** What the two systems have from code 128 on, where they differ from Latin-1. */
  private static final String WINDOWS = "€•‚ƒ„…†‡ˆ‰Š‹Œ•Ž••‘’“”•–—˜™š›œ•žŸ";

  private static final String MAC =
      "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
          + "¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄¤‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

  private static final Map<String, String> TEXTS = textsByName();

  private LatinNames() {}

  public static @Nullable String textOf(String name) {
    return TEXTS.get(name);
  }

  /** A number past the last code is taken as Unicode. */
  public static @Nullable String textOfWindowsCode(int code) {
    return code < ' ' || code > Character.MAX_VALUE ? null : String.valueOf(onWindows(code));
  }

  static char onWindows(int code) {
    return code >= 128 && code < 160 ? WINDOWS.charAt(code - 128) : (char) code;
  }

  static char onMac(int code) {
    return code >= 128 ? MAC.charAt(code - 128) : (char) code;
  }

  private static Map<String, String> textsByName() {
    Map<String, String> texts =
        new HashMap<>(
            Map.of(
                "ff", "ﬀ", "ffi", "ﬃ", "ffl", "ﬄ", "Lslash", "Ł", "lslash", "ł", "minus", "−",
                "bullet", "•"));
    for (int code = ' '; code < 256; code++) {
      texts.putIfAbsent(WinAnsiEncoding.INSTANCE.getName(code), String.valueOf(onWindows(code)));
      texts.putIfAbsent(MacOSRomanEncoding.INSTANCE.getName(code), String.valueOf(onMac(code)));
    }
    texts.remove(".notdef");
    return texts;
  }
}
