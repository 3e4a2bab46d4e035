package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Pages' content, cut down to what it takes to know which resources and letters a file uses. Only
 * the first show of each letter stays, so walking a whole book costs about as much as one page.
 */
public final class Abridgment {

  private final Map<Integer, Bytes> pages = new HashMap<>();
  private final Map<PdfFont, BitSet> shown = new HashMap<>();

  /**
   * The page must stay as the scene has it, since later pages leave out the letters that it shows.
   */
  public void add(int page, Scene scene) {
    Painting root = scene.root();
    List<Span> kept = new ArrayList<>(root.namings());
    for (Show show : scene.marks(Show.class)) {
      if (show.painting().equals(root) && showsSomethingNew(show)) {
        kept.add(show.span());
      }
    }
    kept.sort(Comparator.comparingInt(Span::start));
    Bytes content = new Bytes(256);
    for (Span span : kept) {
      content.write(root.content().array(), span.start(), span.end() - span.start());
      content.write('\n');
    }
    pages.put(page, content);
  }

  /** Null for a page that was not added. */
  public @Nullable Bytes of(int page) {
    return pages.get(page);
  }

  private boolean showsSomethingNew(Show show) {
    BitSet codes = shown.computeIfAbsent(show.state().font(), _ -> new BitSet());
    List<Glyph> glyphs = show.glyphs();
    boolean isNew = false;
    for (int at = 0; at < glyphs.size(); at++) {
      Letter letter = glyphs.get(at).letter();
      int key = 2 * letter.code() + letter.length() - 1;
      if (letter.length() > 2) {
        isNew = true;
      } else if (!codes.get(key)) {
        codes.set(key);
        isNew = true;
      }
    }
    return isNew;
  }
}
