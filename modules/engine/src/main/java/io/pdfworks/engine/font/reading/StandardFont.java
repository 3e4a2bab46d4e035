package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The fonts that every viewer has, as far as their widths differ. */
enum StandardFont {
  COURIER("Courier"),
  HELVETICA("Helvetica"),
  HELVETICA_BOLD("Helvetica-Bold"),
  TIMES("Times-Roman"),
  TIMES_BOLD("Times-Bold"),
  TIMES_ITALIC("Times-Italic"),
  TIMES_BOLD_ITALIC("Times-BoldItalic"),
  SYMBOL("Symbol"),
  ZAPF_DINGBATS("ZapfDingbats");

  private static final int FIXED_PITCH = 1;
  private static final int SERIF = 2;
  private static final int ITALIC = 1 << 6;
  private static final int FORCE_BOLD = 1 << 18;

  /** What producers add to a family's name, as in {@code TimesNewRomanPS-BoldItalicMT}. */
  private static final List<String> TRIMMINGS =
      List.of(" ", "-", ",", "bold", "italic", "oblique", "regular", "roman", "new", "mt", "ps");

  final String postScriptName;

  StandardFont(String postScriptName) {
    this.postScriptName = postScriptName;
  }

  /** The one that the font names, in any of the usual spellings. */
  static @Nullable StandardFont named(COSDictionary font) {
    String name = nameOf(font);
    String family = name;
    for (String trimming : TRIMMINGS) {
      family = family.replace(trimming, "");
    }
    return switch (family) {
      case "courier" -> COURIER;
      case "helvetica", "arial" -> sans(name.contains("bold"));
      case "times" -> serif(name.contains("bold"), name.contains("italic"));
      case "symbol" -> SYMBOL;
      case "zapfdingbats", "dingbats" -> ZAPF_DINGBATS;
      default -> null;
    };
  }

  /** The one that viewers take the widths from when the font lists none. */
  static StandardFont nearest(COSDictionary font) {
    StandardFont named = named(font);
    if (named != null) {
      return named;
    }
    int flags = Cos.child(font, COSName.FONT_DESC).getInt(COSName.FLAGS, 0);
    boolean bold = (flags & FORCE_BOLD) != 0;
    if ((flags & FIXED_PITCH) != 0) {
      return COURIER;
    }
    return (flags & SERIF) != 0 ? serif(bold, (flags & ITALIC) != 0) : sans(bold);
  }

  private static String nameOf(COSDictionary font) {
    String name = Objects.requireNonNullElse(Text.keyOf(font.getItem(COSName.BASE_FONT)), "");
    return name.substring(name.indexOf('+') + 1).toLowerCase(Locale.ROOT);
  }

  private static StandardFont sans(boolean bold) {
    return bold ? HELVETICA_BOLD : HELVETICA;
  }

  private static StandardFont serif(boolean bold, boolean italic) {
    if (bold) {
      return italic ? TIMES_BOLD_ITALIC : TIMES_BOLD;
    }
    return italic ? TIMES_ITALIC : TIMES;
  }
}
