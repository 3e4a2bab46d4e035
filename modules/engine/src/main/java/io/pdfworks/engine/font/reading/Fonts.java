package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.run.Progress;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The fonts of one run. Each is read once, and no further than the letters asked for need. */
public final class Fonts {
  private final Progress progress;
  private final GlyphTable glyphs;
  private final CMaps maps;
  private final Map<COSDictionary, PdfFont> fonts = new HashMap<>();
  private final Map<COSStream, Program> programs = new HashMap<>();
  private final COSDictionary standIn = new COSDictionary();

  public Fonts(Host host, Progress progress) {
    this.progress = progress;
    glyphs = new GlyphTable(host);
    maps = new CMaps(host, progress);
  }

  /** What a font lacks, or all of a font that is missing, is made up from Helvetica. */
  public PdfFont of(@Nullable COSDictionary font) {
    return fonts.computeIfAbsent(font == null ? standIn : font, this::read);
  }

  /** Empty where the entry is no stream, or cannot be decoded. */
  public CMap toUnicodeOf(COSDictionary font) {
    return font.getDictionaryObject(COSName.TO_UNICODE) instanceof COSStream stream
        ? maps.embedded(stream)
        : new CMap();
  }

  GlyphTable glyphs() {
    return glyphs;
  }

  CMaps maps() {
    return maps;
  }

  Program programOf(COSDictionary font) {
    COSStream stream = new FontUse(font).program();
    return stream == null ? Program.NONE : programs.computeIfAbsent(stream, Program::of);
  }

  private PdfFont read(COSDictionary font) {
    progress.checkpoint();
    FontUse parts = new FontUse(font);
    if (parts.isComposite()) {
      return new CompositeFont(parts, this);
    }
    return font.containsKey(COSName.CHAR_PROCS)
        ? new Type3Font(font, this)
        : new SimpleFont(font, this);
  }
}
