package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.UnreadableFontException;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * The letters in which a PDF's font can show new text. An encoding promises more than a subset
 * holds, so a letter counts only if a page shows it or the program has its outline.
 */
public final class Repertoire {
  private static final int SIMPLE_CODES = 1 << 8;
  private static final int DOUBLE_CODES = 1 << 16;

  private final PdfFont font;
  private final Map<String, Letter> shown = new HashMap<>();
  private @Nullable Map<String, Letter> unshown;

  public Repertoire(PdfFont font) {
    this.font = font;
  }

  /** A letter that is seen on a page. It is preferred to others that say the same. */
  public void add(Letter letter) {
    if (isUsable(letter)) {
      shown.putIfAbsent(letter.text(), letter);
    }
  }

  public @Nullable Letter shownLetterFor(String character) {
    return shown.get(character);
  }

  public @Nullable Letter letterFor(String character) {
    if (shown.containsKey(character)) {
      return shown.get(character);
    }
    if (unshown == null) {
      unshown = new HashMap<>();
      try {
        search(unshown);
      } catch (UnreadableFontException e) {
        unshown.clear();
      }
    }
    return unshown.get(character);
  }

  private void search(Map<String, Letter> into) {
    FontUse parts = new FontUse(font.dictionary());
    Outlines outlines = new Outlines(font, parts);
    boolean isComposite = parts.isComposite();
    for (int code = 0; code < (isComposite ? DOUBLE_CODES : SIMPLE_CODES); code++) {
      if (parts.showsCids() && !outlines.hasCid(code)) {
        continue;
      }
      // A CMap that takes the first byte alone finds its one-byte codes this way too.
      byte[] codes = {(byte) (isComposite ? code >> 8 : code), (byte) code};
      Letter letter = font.letterAt(codes, 0);
      if (isUsable(letter) && isLegible(letter, parts) && outlines.has(letter)) {
        into.putIfAbsent(letter.text(), letter);
      }
    }
  }

  /** Other readers do not look into the program for a meaning that the font's table leaves out. */
  private boolean isLegible(Letter letter, FontUse parts) {
    return !parts.showsCids()
        || !font.dictionary().containsKey(COSName.TO_UNICODE)
        || font.states(letter);
  }

  private static boolean isUsable(Letter letter) {
    return letter.text() != null && !letter.guessed() && letter.width() > 0;
  }
}
