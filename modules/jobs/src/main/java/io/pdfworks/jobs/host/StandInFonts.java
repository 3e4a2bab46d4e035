package io.pdfworks.jobs.host;

import io.pdfworks.engine.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;

/**
 * Stands in for fonts that a file does not embed, from the jar alone. PDFBox's own mapper scans the
 * system's fonts and writes a cache to the home folder. Liberation has the widths of Helvetica,
 * Times and Courier.
 */
final class StandInFonts implements FontMapper {
  private static final String LIBERATION_FOLDER = "com/mpobjects/jasperreports/fonts/liberation/";

  private static final Map<String, String> NOTO_BY_COLLECTION =
      Map.of(
          "Japan1",
          "NotoSansJP",
          "GB1",
          "NotoSansSC",
          "CNS1",
          "NotoSansTC",
          "Korea1",
          "NotoSansKR",
          "KR",
          "NotoSansKR");

  private static final Pattern DINGBATS = words("dingbats");
  private static final Pattern SYMBOL = words("^([A-Z]{6}\\+)?symbol");
  private static final Pattern MONO = words("courier|consol|mono(?!type)|typewriter");
  private static final Pattern SANS = words("helvetica|arial|sans|verdana|tahoma|calibri|gothic");
  private static final Pattern SERIF = words("times|serif|roman|georgia|garamond|palatino|cambria");
  private static final Pattern BOLD = words("bold|black|heavy|demi");
  private static final Pattern ITALIC = words("italic|oblique");
  private static final int LIGHTEST_BOLD = 600;

  private final Host host;
  private final Map<String, TrueTypeFont> parsed = new ConcurrentHashMap<>();

  StandInFonts(Host host) {
    this.host = host;
  }

  @Override
  public FontMapping<TrueTypeFont> getTrueTypeFont(
      @Nullable String name, @Nullable PDFontDescriptor described) {
    return new FontMapping<>(nearestTo(name, described), true);
  }

  @Override
  public FontMapping<FontBoxFont> getFontBoxFont(
      @Nullable String name, @Nullable PDFontDescriptor described) {
    return new FontMapping<>(nearestTo(name, described), true);
  }

  @Override
  public CIDFontMapping getCIDFont(
      @Nullable String name,
      @Nullable PDFontDescriptor described,
      @Nullable PDCIDSystemInfo system) {
    String family =
        system == null ? null : NOTO_BY_COLLECTION.get(String.valueOf(system.getOrdering()));
    return new CIDFontMapping(
        null, family == null ? nearestTo(name, described) : noto(family), true);
  }

  /** The name is asked first, since many files' flags are wrong. */
  private TrueTypeFont nearestTo(@Nullable String givenName, @Nullable PDFontDescriptor given) {
    String name = Objects.requireNonNullElse(givenName, "");
    if (DINGBATS.matcher(name).find()) {
      return noto("NotoSansSymbols2");
    }
    if (SYMBOL.matcher(name).find()) {
      return noto("NotoSansMath");
    }
    var described = given == null ? new PDFontDescriptor(new COSDictionary()) : given;
    String file =
        "Liberation" + familyOf(name, described) + "-" + styleOf(name, described) + ".ttf";
    return parsed.computeIfAbsent(file, _ -> parse(liberation(file)));
  }

  private static String familyOf(String name, PDFontDescriptor described) {
    if (MONO.matcher(name).find()) {
      return "Mono";
    }
    if (SANS.matcher(name).find()) {
      return "Sans";
    }
    if (SERIF.matcher(name).find()) {
      return "Serif";
    }
    if (described.isFixedPitch()) {
      return "Mono";
    }
    return described.isSerif() ? "Serif" : "Sans";
  }

  private static String styleOf(String name, PDFontDescriptor described) {
    boolean isBold = BOLD.matcher(name).find() || described.getFontWeight() >= LIGHTEST_BOLD;
    boolean isItalic = ITALIC.matcher(name).find() || described.isItalic();
    String style = (isBold ? "Bold" : "") + (isItalic ? "Italic" : "");
    return style.isEmpty() ? "Regular" : style;
  }

  private TrueTypeFont noto(String family) {
    return parsed.computeIfAbsent(
        family, _ -> parse(host.resource("fonts/" + family + "-Regular.ttf")));
  }

  private static byte[] liberation(String file) {
    try {
      return new ClassPathResource(LIBERATION_FOLDER + file, StandInFonts.class.getClassLoader())
          .getContentAsByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static TrueTypeFont parse(byte[] program) {
    try {
      TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(program));
      font.setEnableGsub(false); // A PDF has chosen its glyphs already.
      return font;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Pattern words(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }
}
