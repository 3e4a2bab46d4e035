package io.pdfworks.engine.transcript;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that was read of one page.
 *
 * @param scene null where the content could not be read
 */
public record Transcript(
    int number, PageFrame frame, @Nullable Scene scene, PageLayout layout, List<Entry> entries) {

  /** Whether its words tell what the page says. */
  public enum Legibility {
    LEGIBLE,
    BLANK,
    /** A scan or a drawing, with no more text than a stamp or a page number. */
    PICTURE,
    /** Much of its text is in fonts that do not say what their glyphs mean. */
    UNKNOWN_GLYPHS,
    DAMAGED
  }

  private static final int WORDS_OF_A_STAMP = 12;
  private static final double SHARE_OF_A_SCAN = 0.6;

  /** A formula or a row of ornaments is less. */
  private static final double SHARE_UNKNOWN = 0.05;

  public Legibility legibility() {
    if (scene == null) {
      return Legibility.DAMAGED;
    }
    List<Word> words = new ArrayList<>();
    layout.blocks().forEach(block -> block.lines().forEach(line -> words.addAll(line.words())));
    if (words.isEmpty()) {
      boolean isBlank = scene.marks().stream().allMatch(Show.class::isInstance);
      return isBlank ? Legibility.BLANK : Legibility.PICTURE;
    }
    if (words.stream().filter(Transcript::isUnknown).count() > SHARE_UNKNOWN * words.size()) {
      return Legibility.UNKNOWN_GLYPHS;
    }
    double pictured =
        scene.marks(PlacedImage.class).stream().mapToDouble(each -> each.bounds().size()).sum();
    boolean isStampedScan =
        words.size() <= WORDS_OF_A_STAMP
            && pictured > SHARE_OF_A_SCAN * Bounds.of(frame.visible()).size()
            && words.stream().mapToInt(word -> word.glyphs().size()).sum() < 8 * WORDS_OF_A_STAMP
            && !words.get(0).glyphs().get(0).show().isInvisible();
    return isStampedScan ? Legibility.PICTURE : Legibility.LEGIBLE;
  }

  /** One unknown glyph by itself is a bullet or a symbol. */
  private static boolean isUnknown(Word word) {
    return word.glyphs().size() > 1
        && !word.text().isEmpty()
        && (word.text().indexOf(Word.UNKNOWN) >= 0
            || word.glyphs().stream()
                .anyMatch(glyph ->
                    !glyph.isReadable() && glyph.show().setting().section().replaced() == null));
  }
}
