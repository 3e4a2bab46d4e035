package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.Show;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds white text on bare paper. Over anything that is not white, it may be meant to be read. */
final class WhiteText {
  private static final int WHITE = 0xffffff;

  /** In points. The letters to either side touch a letter, and do not lie beneath it. */
  private static final double TOUCH = 0.05;

  private WhiteText() {}

  /** By the glyphs' indexes. */
  static BitSet in(Scene scene, Progress progress) {
    BitSet found = new BitSet();
    List<Bounds> inked = new ArrayList<>();
    for (Mark mark : scene.marks()) {
      if (mark.painting().isIngredient()) {
        continue;
      }
      if (!leavesPaperWhite(mark)) {
        inked.add(reachOf(mark).intersection(mark.setting().clip()));
      } else if (mark instanceof Show show && !show.isInvisible()) {
        progress.checkpoint();
        List<Bounds> near = inked.stream().filter(show.bounds()::meets).toList();
        for (Glyph glyph : show.glyphs()) {
          found.set(glyph.index(), near.stream().noneMatch(glyph.core().bounds()::meets));
        }
      }
    }
    return found;
  }

  private static boolean leavesPaperWhite(Mark mark) {
    return switch (mark) {
      case Shape shape -> isWhite(shape.setting(), shape.isFilled(), shape.isStroked());
      case Show show -> {
        int mode = show.state().mode() % 4;
        yield isWhite(show.setting(), mode % 2 == 0, mode == 1 || mode == 2)
            && show.glyphs().stream().noneMatch(WhiteText::mayHaveColorsOfItsOwn);
      }
      default -> false;
    };
  }

  private static boolean isWhite(Setting setting, boolean fills, boolean strokes) {
    return !setting.blends()
        && (!fills || setting.fill().rgb() == WHITE)
        && (!strokes || setting.stroke().rgb() == WHITE);
  }

  private static boolean mayHaveColorsOfItsOwn(Glyph glyph) {
    return glyph.show().state().font().procedure(glyph.letter()) != null;
  }

  private static Bounds reachOf(Mark mark) {
    Matrix matrix = mark.setting().matrix();
    double line = mark.setting().lineWidth() * Math.max(matrix.scaleX(), matrix.scaleY());
    return switch (mark) {
      case Shape shape when shape.isStroked() -> shape.bounds().grown(line);
      case Show show -> show.bounds().grown(-TOUCH);
      default -> mark.bounds();
    };
  }
}
