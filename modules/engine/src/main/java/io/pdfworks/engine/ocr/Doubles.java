package io.pdfworks.engine.ocr;

import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.facilities.Recognizer.Word;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.scene.Glyph;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the recognized words that the page's own text says already. A font is judged as a whole, so
 * that a misread word is not laid over the right one.
 */
final class Doubles {
  /** Of a word's letters. */
  private static final double ALIKE = 0.7;

  private Doubles() {}

  static Set<Word> among(List<Line> lines, Placement place, List<Glyph> printed) {
    List<Area> spots = printed.stream().map(Glyph::core).toList();
    Map<Word, PdfFont> fonts = new LinkedHashMap<>();
    Map<PdfFont, Integer> credit = new HashMap<>();
    for (Line line : lines) {
      for (Word word : line.words()) {
        Area box = place.onPage(word).grown(line.size() * place.scale() / 10);
        StringBuilder said = new StringBuilder();
        for (int at = 0; at < printed.size(); at++) {
          Glyph glyph = printed.get(at);
          if (glyph.isReadable()
              && box.contains(spots.get(at).centreX(), spots.get(at).centreY())) {
            said.append(glyph.text());
            fonts.putIfAbsent(word, glyph.show().state().font());
          }
        }
        if (fonts.containsKey(word)) {
          credit.merge(fonts.get(word), isAlike(word.text(), said) ? 1 : -1, Integer::sum);
        }
      }
    }
    fonts.values().removeIf(font -> credit.getOrDefault(font, 0) < 0);
    return fonts.keySet();
  }

  /** In any order, since right-to-left text is drawn backwards. */
  private static boolean isAlike(String read, StringBuilder said) {
    int longer = Math.max(read.length(), said.length());
    int shared = 0;
    for (int at = 0; at < read.length(); at++) {
      int found = said.indexOf(read.substring(at, at + 1));
      if (found >= 0) {
        said.deleteCharAt(found);
        shared++;
      }
    }
    return shared >= ALIKE * longer;
  }
}
