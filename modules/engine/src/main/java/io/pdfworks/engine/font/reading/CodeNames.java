package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.Differences;
import io.pdfworks.engine.font.FontUse;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.font.encoding.Encoding;
import org.apache.pdfbox.pdmodel.font.encoding.MacExpertEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.MacOSRomanEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.StandardEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.ZapfDingbatsEncoding;
import org.jspecify.annotations.Nullable;

/** A simple font's encoding: the name of the glyph that each code shows. */
final class CodeNames {
  private static final int SYMBOLIC = 4;

  private final COSDictionary font;
  private final Supplier<Program> program;
  private final Map<Integer, String> differences;
  private final @Nullable Encoding base;
  private @Nullable NumberedNames numbering;

  CodeNames(COSDictionary font, Supplier<Program> program) {
    this.font = font;
    this.program = program;
    differences = Differences.of(font);
    base = baseOf(font);
  }

  @Nullable String of(int code) {
    String name = differences.get(code);
    if (name == null) {
      name = base == null ? builtIn(code) : base.getName(code);
    }
    return ".notdef".equals(name) ? null : name;
  }

  boolean areDingbats() {
    return StandardFont.named(font) == StandardFont.ZAPF_DINGBATS;
  }

  /** Whether the font has an order of its own, but gives no names, so that ours is only usual. */
  boolean isAssumed(int code) {
    return base == null
        && !differences.containsKey(code)
        && (Cos.child(font, COSName.FONT_DESC).getInt(COSName.FLAGS, 0) & SYMBOLIC) != 0
        && (new FontUse(font).program() != null || StandardFont.named(font) == null)
        && program.get().encoding().isEmpty();
  }

  /** For a code whose name means nothing: the Windows character that viewers copy it as. */
  int likelyCharacter(int code) {
    if (numbering == null) {
      numbering = NumberedNames.bestFor(differences);
    }
    return numbering.character(code, of(code));
  }

  private @Nullable String builtIn(int code) {
    Map<Integer, String> own = program.get().encoding();
    if (!own.isEmpty()) {
      return own.get(code);
    }
    return Cos.is(font, COSName.SUBTYPE, COSName.TRUE_TYPE)
        ? WinAnsiEncoding.INSTANCE.getName(code)
        : StandardEncoding.INSTANCE.getName(code);
  }

  private static @Nullable Encoding baseOf(COSDictionary font) {
    COSBase entry = font.getDictionaryObject(COSName.ENCODING);
    COSBase name =
        entry instanceof COSDictionary details ? details.getItem(COSName.BASE_ENCODING) : entry;
    return switch (Text.of(name)) {
      case "WinAnsiEncoding" -> WinAnsiEncoding.INSTANCE;
      case "MacRomanEncoding" -> MacOSRomanEncoding.INSTANCE;
      case "MacExpertEncoding" -> MacExpertEncoding.INSTANCE;
      case "StandardEncoding" -> StandardEncoding.INSTANCE;
      default -> symbolsOf(font);
    };
  }

  /** An embedded Type 1 program has the last word on its own encoding. */
  private static @Nullable Encoding symbolsOf(COSDictionary font) {
    COSDictionary descriptor = Cos.child(font, COSName.FONT_DESC);
    StandardFont standard = StandardFont.named(font);
    if (descriptor.containsKey(COSName.FONT_FILE) || descriptor.containsKey(COSName.FONT_FILE3)) {
      return null;
    }
    if (standard == StandardFont.SYMBOL) {
      return SymbolEncoding.INSTANCE;
    }
    return standard == StandardFont.ZAPF_DINGBATS ? ZapfDingbatsEncoding.INSTANCE : null;
  }
}
