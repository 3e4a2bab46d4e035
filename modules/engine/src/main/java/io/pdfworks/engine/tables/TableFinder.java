package io.pdfworks.engine.tables;

import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.structure.PageFrame;
import java.util.List;
import java.util.function.Predicate;

/** Finds the tables of one page. */
public final class TableFinder {
  private TableFinder() {}

  /** From the top down, of those glyphs only that pass the test. */
  public static List<FoundTable> on(
      Scene scene, Predicate<Glyph> counts, PageFrame frame, Progress progress) {
    return List.of();
  }
}
