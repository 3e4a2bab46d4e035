package io.pdfworks.engine.scene.reading;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Section;
import io.pdfworks.engine.search.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text, and the glyph behind each of its characters. */
public final class Passage {
  public static final char UNKNOWN = '\ufffd';

  private final boolean usesReplacements;
  private char[] text;
  private @Nullable Glyph[] sources;
  private int length;
  private @Nullable Glyph last;

  Passage(boolean usesReplacements, int expectedGlyphs) {
    text = new char[16 + expectedGlyphs + expectedGlyphs / 4];
    sources = new Glyph[text.length];
    this.usesReplacements = usesReplacements;
  }

  /** The glyphs as they come, with a space for each gap and a line feed between lines. */
  public static Passage of(List<Glyph> glyphs) {
    Passage passage = new Passage(false, glyphs.size());
    glyphs.forEach(passage::add);
    return passage;
  }

  /** The same, for two lines that need not be of one scene. */
  public static Passage ofLines(List<Glyph> first, List<Glyph> second) {
    Passage passage = of(first);
    passage.separate('\n');
    passage.last = null;
    second.forEach(passage::add);
    return passage;
  }

  public String text() {
    return new String(text, 0, length);
  }

  /** Whether marked content reads as its /ActualText, all of which stands for its first glyph. */
  public boolean usesReplacements() {
    return usesReplacements;
  }

  /** Those behind a stretch of the text, each once. */
  @SuppressWarnings("ReferenceEquality")
  public List<Glyph> glyphs(int start, int end) {
    List<Glyph> glyphs = new ArrayList<>();
    Glyph previous = null;
    for (int at = start; at < end; at++) {
      Glyph glyph = sources[at];
      if (glyph != null && glyph != previous) {
        glyphs.add(glyph);
        previous = glyph;
      }
    }
    return glyphs;
  }

  void add(Glyph glyph) {
    add(glyph, last == null ? Junction.SAME_WORD : Junction.between(last, glyph));
  }

  @SuppressWarnings("ReferenceEquality")
  void add(Glyph glyph, Junction junction) {
    Section replaced = usesReplacements ? glyph.show().setting().section().replaced() : null;
    boolean isSaid =
        replaced != null && last != null && replaced == last.show().setting().section().replaced();
    if (!isSaid && junction != Junction.OVERPRINT) {
      if (junction == Junction.OTHER_LINE) {
        separate('\n');
      } else if (junction != Junction.SAME_WORD && !glyph.isSpace()) {
        separate(' ');
      }
      append(replaced == null ? glyph.text() : replaced.replacement(), glyph);
    }
    last = glyph;
  }

  /** What follows has nothing to do with what came before. */
  void breakOff() {
    separate(Query.BARRIER);
    last = null;
  }

  private void separate(char separator) {
    if (length > 0 && (separator != ' ' || text[length - 1] != ' ')) {
      append(separator, null);
    }
  }

  private void append(@Nullable String said, Glyph glyph) {
    if (said == null) {
      append(UNKNOWN, glyph);
      return;
    }
    for (int at = 0; at < said.length(); at++) {
      append(said.charAt(at), glyph);
    }
  }

  private void append(char character, @Nullable Glyph source) {
    if (length == text.length) {
      text = Arrays.copyOf(text, 2 * length);
      sources = Arrays.copyOf(sources, 2 * length);
    }
    text[length] = character;
    sources[length++] = source;
  }
}
