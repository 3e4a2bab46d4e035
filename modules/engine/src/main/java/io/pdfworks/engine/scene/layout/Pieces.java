package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Section;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.reading.Junction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts the glyphs of a scene, as they are drawn, wherever one does not touch the next. */
final class Pieces {
  /** The stuff of a {@link Piece}, before it is known along which axes it is measured. */
  record Draft(List<Glyph> glyphs, List<String> texts, boolean endsWord, Axes axes) {
    Piece along(Axes common) {
      List<Sign> signs = new ArrayList<>(glyphs.size());
      for (int at = 0; at < glyphs.size(); at++) {
        signs.add(Sign.of(glyphs.get(at), texts.get(at), common));
      }
      return Piece.of(signs, endsWord);
    }
  }

  private static final double SMALLEST_EM = 0.01;
  private static final double FARTHEST = 1e7;

  private final List<Draft> drafts = new ArrayList<>();
  private List<Glyph> glyphs = new ArrayList<>();
  private List<String> texts = new ArrayList<>();
  private @Nullable Section said;

  private Pieces() {}

  static List<Draft> of(Scene scene, Predicate<Glyph> counts, Progress progress) {
    Pieces pieces = new Pieces();
    for (Show show : scene.marks(Show.class)) {
      progress.checkpoint();
      if (isOnPage(show)) {
        for (Glyph glyph : show.glyphs()) {
          if (counts.test(glyph)) {
            pieces.add(glyph);
          }
        }
      }
    }
    pieces.cut(false);
    return UprightColumns.turn(pieces.drafts);
  }

  private static boolean isOnPage(Show show) {
    return !show.painting().isIngredient()
        && !show.setting().section().isInHiddenLayer()
        && show.em() > SMALLEST_EM
        && show.em() < FARTHEST;
  }

  private void add(Glyph glyph) {
    if (glyph.isSpace() && (glyph.text() == null || !Spelling.isControl(glyph.text()))) {
      cut(true);
      return;
    }
    if (!isInView(glyph)) {
      return;
    }
    if (!glyphs.isEmpty()) {
      Glyph last = glyphs.get(glyphs.size() - 1);
      Junction junction = Junction.between(last, glyph);
      if (junction == Junction.OVERPRINT) {
        return;
      }
      if (junction != Junction.SAME_WORD || goesBack(last, glyph)) {
        cut(false);
      }
    }
    glyphs.add(glyph);
    texts.add(textOf(glyph));
  }

  private static boolean isInView(Glyph glyph) {
    return Math.abs(glyph.width()) < FARTHEST
        && (glyph.show().setting().clip().contains(glyph.x(), glyph.y()) || !glyph.isOutOfView());
  }

  /** As right-to-left text does that is drawn in the order of typing. */
  private static boolean goesBack(Glyph last, Glyph next) {
    return Junction.step(last, next) < 0 && !Accents.isAccent(last) && !Accents.isAccent(next);
  }

  /** All of an /ActualText is said by its first glyph. */
  @SuppressWarnings("ReferenceEquality")
  private String textOf(Glyph glyph) {
    Section replaced = glyph.show().setting().section().replaced();
    boolean isSaid = replaced == said;
    said = replaced;
    if (replaced == null) {
      return Spelling.of(glyph.text(), glyph.width() != 0);
    }
    return isSaid ? "" : Spelling.of(replaced.replacement(), true).trim();
  }

  private void cut(boolean endsWord) {
    if (!glyphs.isEmpty()) {
      drafts.add(new Draft(glyphs, texts, endsWord, Axes.of(glyphs.get(0).show())));
      glyphs = new ArrayList<>();
      texts = new ArrayList<>();
    }
  }
}
