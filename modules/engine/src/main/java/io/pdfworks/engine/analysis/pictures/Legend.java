package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.analysis.page.Lines;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.PageLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A block of text, which may turn out to be a label in a drawing. */
public record Legend(Block block, Passage passage) {
  /** In ems. */
  private static final double NARROWEST_PROSE = 16;

  /** But for the blocks that a table has taken. */
  public static List<Legend> of(PageLayout layout, BitSet taken, Lines reader) {
    List<Legend> legends = new ArrayList<>();
    for (Block block : layout.blocks()) {
      boolean isFree =
          block.lines().stream()
              .allMatch(line ->
                  line.words().stream().noneMatch(word -> taken.get(word.glyphs().get(0).index())));
      List<TextLine> lines = isFree ? reader.of(block.lines()) : List.of();
      if (!lines.isEmpty()) {
        legends.add(new Legend(block, new Passage(lines, null)));
      }
    }
    return legends;
  }

  Box box() {
    return passage.box();
  }

  /** How many lines of running text it has. */
  int proseLines() {
    return (int)
        passage.lines().stream()
            .filter(line ->
                line.width() > NARROWEST_PROSE * line.size()
                    && line.text().length() > 2 * NARROWEST_PROSE)
            .count();
  }
}
